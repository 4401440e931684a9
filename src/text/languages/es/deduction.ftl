deduction-unique = Este sudoku tiene una única solución.
deduction-multiple = Este sudoku tiene varias soluciones, así que no se puede terminar solo razonando.
deduction-none = Este sudoku no tiene solución. Los pasos siguientes muestran por qué.
deduction-unknown = No se sabe cuántas soluciones tiene este sudoku: antes se ha llegado a un límite.
deduction-unread = Eso es con las reglas que se han leído. Puede que tenga otra que no se ha entendido.
deduction-dead-end = Pero en lo que ya está hecho hay un error, y no lleva a ninguna parte.
deduction-terms = f1c2 es la casilla de la fila 1, columna 2. Una unidad es una { $kinds }: contiene cada número
    una vez. Las casillas que comparten una unidad se ven entre sí. Los candidatos de una casilla son los
    números que aún pueden ir en ella.
deduction-solutions = { $count } { $count ->
    [one] solución
   *[other] soluciones
}
deduction-solution-limit = Se ha parado en el límite de { deduction-solutions }; puede haber más. Las
    encontradas hasta ahora, por orden:
deduction-work-limit = Se ha parado en el límite de { $steps } pasos sin una solución nueva, tras encontrar
    { deduction-solutions }. El resto no se sabe.
deduction-time-limit = Se ha parado en el límite de tiempo, tras encontrar { deduction-solutions }. El resto no
    se sabe.
deduction-found = { $count ->
    [0] No hay solución.
    [one] Solución:
   *[other] { $count } soluciones, por orden:
}
deduction-solution = Solución { $number }:
deduction-summary-label = Resumen:
deduction-summary = { $steps } { $steps ->
    [one] paso
   *[other] pasos
}, { $branches } { $branches ->
    [one] bifurcación
   *[other] bifurcaciones
}, profundidad { $depth }.
deduction-key = El paso clave es el { $number }.
deduction-more = { $has_folded ->
    [true] Algunos pasos están resumidos.
   *[false] Todos los pasos están explicados por completo.
}
