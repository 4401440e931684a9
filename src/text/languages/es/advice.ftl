advice-several = Este sudoku tiene varias soluciones, así que en algún momento tendrás que elegir.
advice-unread = Puede que este sudoku tenga una regla que no se ha entendido. Sin ella no hay una única
    solución, así que no se puede comprobar todo lo que has hecho.
advice-possible = Sí que puede: { $claim }.
advice-possible-in-some = Sí que puede: así es en algunas soluciones.
advice-only-search = Se sabe por búsqueda; con las técnicas en uso no se ha encontrado un razonamiento.
advice-unsettled = No se ha encontrado ningún paso que lo decida.
advice-stuck = Hasta aquí no hay errores, pero las técnicas en uso no dan para más.
advice-unsolvable = Tal como está, este sudoku no tiene solución.
advice-unknown = No se sabe: se ha llegado a un límite antes que a la respuesta.
advice-solved = El sudoku está resuelto, y sin errores.
advice-mistakes = { $count ->
    [one] Tienes un error.
   *[other] Tienes { $count } errores.
}
advice-mistakes-in = { $count ->
    [one] Tienes un error, en { $cells }.
   *[other] Tienes { $count } errores, en { $cells }.
}
advice-wrong-digit = El { $digit } de { $cell } está mal.
advice-breach = Tal como está la cuadrícula, { $claim }.
advice-missing-candidate = Has borrado el candidato { $digit } de { $cell }, pero va ahí.
advice-undone = { $count ->
    [one] Una vez deshecho, este es el motivo:
   *[other] Una vez deshechos, este es el motivo del primero:
}
advice-look-at = Fíjate en { $place }.
advice-look-for = Fíjate en { $place }: { $title }.
advice-look-for-first = { advice-look-for } Es el primero de los { $count } pasos que hacen falta.
advice-try-it = Haz la prueba: ponlo y mira a qué te obliga.
advice-not-yet = Todavía no hay nada sencillo que descarte el { $digit } en { $cell }. Se llega con estos
    { $count } pasos.
advice-noted = Tus notas ya dicen que { $claims }. Es correcto, así que sigue desde ahí.
advice-filled = { $cell } no puede ser { $digit }: es { $other }.
advice-taken = { $cell } no puede ser { $digit }: { $house } ya tiene su { $digit } en { $other }.
advice-taken-by-clue = { $cell } no puede ser { $digit }: ve el { $digit } de { $other }, por { $name }.
advice-ruled-out = { $cell } no puede ser { $digit }: ese candidato ya está descartado.
advice-so = Por tanto, { $answer }
