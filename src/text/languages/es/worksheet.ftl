worksheet-title = Sudoku
worksheet-answers = { $title }: soluciones
worksheet-key-steps = { $title }: pasos clave
worksheet-first-moves = { $title }: cómo empezar
worksheet-name = Nombre
worksheet-puzzle = Sudoku { $number }
worksheet-titled-puzzle = { $number }. { $title }
worksheet-moment = { $filled ->
    [0] { $puzzle }, antes de llenar ninguna casilla.
    [one] { $puzzle }, con { $filled } casilla llena.
   *[other] { $puzzle }, con { $filled } casillas llenas.
}
worksheet-lead-up = { $tells_all ->
    [true] Por el camino, además de los únicos:
   *[false] Antes hay { $count } pasos que no son únicos. Este se apoya en los que se indiquen aquí:
}
worksheet-earlier-step = • { $title }: quita { $removals }.
worksheet-rule-numbers = Cada { $houses } contiene los números del 1 al { $size } una sola vez.
worksheet-rule-letters = { $last ->
    [A] Cada { $houses } contiene los números del 1 al 9 y la A una sola vez.
   *[other] Cada { $houses } contiene los números del 1 al 9 y las letras de la A a la { $last } una sola vez.
}
worksheet-rule-symbols = Cada { $houses } contiene { $symbols } una sola vez.
worksheet-primer = Llena las casillas vacías con los números { $symbols }. Nunca hace falta adivinar.
worksheet-primer-house = { $kind ->
    [row] Cada fila, como esta, los tiene todos una vez.
    [column] Cada columna, como esta, los tiene todos una vez.
    [box] Cada caja de borde grueso los tiene todos una vez.
   *[shape] Cada figura de borde grueso los tiene todos una vez.
}
worksheet-primer-extra = Lo mismo pasa en cada zona gris y en cada línea de esquina a esquina.
worksheet-primer-last = { $kind ->
    [row] Mira la fila sombreada.
    [column] Mira la columna sombreada.
    [box] Mira la caja sombreada.
   *[shape] Mira la figura sombreada.
} Solo tiene una casilla vacía, y solo falta el { $digit }. Escribe el { $digit } ahí, donde está el círculo
    oscuro.
worksheet-primer-scan = { $kind ->
    [box] A la caja sombreada le falta el { $digit }.
   *[shape] A la figura sombreada le falta el { $digit }.
} { $count ->
    [one] No puede ir en la cruz: sigue la línea y verás que ya hay un { $digit }.
   *[other] No puede ir en las cruces: sigue cada línea y verás que ya hay un { $digit }.
} Solo queda una casilla. Escribe el { $digit } ahí, donde está el círculo oscuro.
