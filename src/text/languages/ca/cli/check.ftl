check-duplicate = repeteix el sudoku { $original }
check-heading = Sudoku { $number } (línia { $line })
check-heading-duplicate = { check-heading }, que repeteix el sudoku { $original }
check-part-count = (comptant les solucions)
check-part-spare-clues = (buscant dades que sobrin)
check-part-ambiguity = (buscant en què es diferencien les solucions)
check-part-clash = (buscant les dades incompatibles)
check-part-fixes = (buscant com arreglar-ho)
check-part-level = (calculant nivells)
check-verdicts = { $count ->
    [one] { $count } sudoku: { $verdicts }
   *[other] { $count } sudokus: { $verdicts }
}
check-verdict-total = { $verdict ->
    [unique] { $count } amb solució única
    [multiple] { $count } amb diverses solucions
    [none] { $count } sense solució
   *[unknown] { $count } sense determinar
}
check-unreadable = una part de l'entrada no es pot llegir
check-duplicates = { $count ->
    [one] { $count } repetit
   *[other] { $count } repetits
}
check-uncompared = { $count } sense comparar, perquè no són clàssics de 9x9
check-look-at = { $has_more ->
    [true] revisa { $numbers } i altres, per exemple amb --pick { $first }
   *[false] revisa { $numbers }, per exemple amb --pick { $first }
}
check-cannot-minimize = només es pot minimitzar un sudoku amb solució única
check-minimizing-stopped = abans s'ha arribat a un límit, així que poden sobrar més dades; consulta --exhaustive
check-minimized = { $removed ->
    [one] s'ha tret { $removed } dada; en queden { $left }
   *[other] s'han tret { $removed } dades; en queden { $left }
}
