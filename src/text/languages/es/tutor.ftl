tutor-hint = Pista
tutor-unchecked = No se puede comprobar lo que has hecho
tutor-no-mistakes = De momento no hay errores
tutor-can-finish = El sudoku se puede terminar desde aquí.
tutor-mistakes = Dónde te has equivocado
tutor-starts-undone = La explicación empieza con eso deshecho.
tutor-step = Paso { $number } de { $count }: { $title }
tutor-step-on-trial = Paso { $number } de { $count }, a prueba: { $title }
tutor-stops = La explicación se detiene aquí
tutor-stops-why = Se ha llegado a un límite de tiempo o de trabajo antes del final.
tutor-why-not = ¿Por qué no?
tutor-know = Esto ya lo sé
tutor-known = { $placed ->
    [0] Se han dado los pasos hasta el nivel { $level }. No colocan ningún número.
    [one] Se han dado los pasos hasta el nivel { $level }, que colocan 1 número.
   *[other] Se han dado los pasos hasta el nivel { $level }, que colocan { $placed } números.
}
tutor-known-none = Aquí no se puede dar ningún paso de nivel { $level } o inferior.
tutor-took = { $minutes ->
    [0] Has tardado menos de un minuto.
    [one] Has tardado 1 minuto.
   *[other] Has tardado { $minutes } minutos.
}
tutor-unaided = No has necesitado ayuda.
tutor-hints-taken = { $count ->
    [one] Has pedido 1 pista: { $techniques }.
   *[other] Has pedido { $count } pistas: { $techniques }.
}
tutor-mistakes-found = { $count ->
    [one] El tutor ha encontrado un error una vez.
   *[other] El tutor ha encontrado un error { $count } veces.
}
tutor-shortcuts = { $count ->
    [one] El tutor ha avanzado por ti una vez.
   *[other] El tutor ha avanzado por ti { $count } veces.
}
tutor-worth-practice = Vale la pena practicar esta técnica: { $technique }.
tutor-given = { $cell } es un dato.
tutor-filled = Una casilla llena no admite notas.
tutor-unmarked = { $cell } no tiene anotado el { $digit }.
tutor-ruled-out = El tablero ya descarta el { $digit } en { $cell }.
tutor-combinations = { $count ->
    [0] Con este tablero no hay forma de llenar { $name }.
   *[other] El tablero deja { $combinations } para { $name }.
}
tutor-many-combinations = Hay demasiadas formas de llenar { $name } para enumerarlas.
tutor-no-cage = { $cell } no está en ninguna jaula con suma.
tutor-unique = Una solución
tutor-unique-why = El sudoku está listo para jugar.
tutor-level = Es de nivel { $level }.
tutor-multiple = { $is_exact ->
    [true] Varias soluciones: { $count }
   *[false] Varias soluciones: al menos { $count }
}
tutor-multiple-why = Necesita más datos.
tutor-ambiguous = { $is_complete ->
    [true] Se diferencian en las { $count } casillas marcadas con ?.
   *[false] Se diferencian en las { $count } casillas marcadas con ?, y quizá en más.
}
tutor-none = Sin solución
tutor-none-why = Los datos son incompatibles entre sí.
tutor-houses-clash = Estas unidades no se pueden llenar, sean cuales sean los datos.
tutor-lists-clash = Las listas de las casillas marcadas con ! son incompatibles.
tutor-clues-clash = Los datos marcados con ! son incompatibles: { $clues }.
tutor-rules-clash = Esto es incompatible: { $clash }.
tutor-fixes = Tendría una sola solución { $fixes }.
tutor-fix-without = sin { $removed }
tutor-fix-change = si { $cell } fuera { $digit }
tutor-fix-swap = con { $added } en lugar de‿{ $removed }
tutor-fix-or = { $first }; o { $last }
tutor-unknown = No se sabe
tutor-unknown-why = Antes se ha llegado a un límite.
