check-duplicate = repite el sudoku { $original }
check-heading = Sudoku { $number } (línea { $line })
check-heading-duplicate = { check-heading }, que repite el sudoku { $original }
check-part-count = (contando las soluciones)
check-part-spare-clues = (buscando datos que sobren)
check-part-ambiguity = (buscando en qué se diferencian las soluciones)
check-part-clash = (buscando los datos incompatibles)
check-part-fixes = (buscando arreglos)
check-part-level = (calculando niveles)
check-verdicts = { $count ->
    [one] { $count } sudoku: { $verdicts }
   *[other] { $count } sudokus: { $verdicts }
}
check-verdict-total = { $verdict ->
    [unique] { $count } con solución única
    [multiple] { $count } con varias soluciones
    [none] { $count } sin solución
   *[unknown] { $count } sin determinar
}
check-unreadable = parte de la entrada no se puede leer
check-duplicates = { $count ->
    [one] { $count } repetido
   *[other] { $count } repetidos
}
check-uncompared = { $count } sin comparar, por no ser clásicos de 9x9
check-look-at = { $has_more ->
    [true] revisa { $numbers } y otros, por ejemplo con --pick { $first }
   *[false] revisa { $numbers }, por ejemplo con --pick { $first }
}
check-cannot-minimize = solo se puede minimizar un sudoku con solución única
check-minimizing-stopped = antes se ha llegado a un límite, así que pueden sobrar más datos; consulta --exhaustive
check-minimized = { $removed ->
    [one] se ha quitado { $removed } dato; quedan { $left }
   *[other] se han quitado { $removed } datos; quedan { $left }
}
