clue-outside = { $cell } és fora de la graella de { $size }x{ $size }
clue-repeated = { $cell } surt dues vegades
clue-apart = { $first } i { $second } no es toquen, així que no hi ha cap vora per marcar entre elles
clue-value = el número d'una regla pot ser com a màxim { $most }
clue-pill = l'oval d'una fletxa pot tenir com a màxim { $most } caselles
clue-thirds = aquesta línia necessita repartir els números en tres grups iguals, i { $size } no és múltiple de 3
clue-too-many = un sudoku pot tenir com a màxim { $clues } regles, amb { $cells } caselles en total
clue-layout = `{ $rule }` { $rule ->
    [cage] porta la suma, si en té, i les caselles, com a `cage 10 f1c1 f1c2`
    [extra-region] porta les seves caselles, com ara f1c1
    [odd] porta caselles, com ara f1c1
    [even] porta caselles, com ara f1c1
    [min] porta caselles, com ara f1c1
    [max] porta caselles, com ara f1c1
    [thermo] porta dues caselles o més, des del bulb, com a `thermo f1c1 f1c2`
    [arrow] porta el cercle, o un oval com f1c1+f1c2, i després les caselles de la fletxa
    [whisper] porta una diferència, si no és l'habitual, i dues caselles o més, com a `whisper 4 f1c1 f1c2`
    [white-dot] porta una diferència, si no és 1, i dues caselles, com a `white-dot f1c1 f1c2`
    [black-dot] porta una raó, si no és 2, i dues caselles, com a `black-dot f1c1 f1c2`
    [x] porta dues caselles, com a `x f1c1 f1c2`
    [v] porta dues caselles, com a `v f1c1 f1c2`
    [greater-than] porta dues caselles, primer la més gran, com a `greater-than f1c1 f1c2`
    [clone] porta dues caselles, com a `clone f1c1 f5c5`
    [quadruple] porta fins a quatre números i la casella superior esquerra de les quatre, com a `quadruple 1,2,5
        f1c1`
    [little-killer] porta una suma i les seves caselles, com a `little-killer 8 f2c1 f1c2`
    [sandwich] porta una suma i una fila o columna, com a `sandwich 12 f3`
    [x-sum] porta una suma, una fila o columna i el costat, com a `x-sum 20 f3 left`
    [skyscraper] porta una quantitat, una fila o columna i el costat, com a `skyscraper 3 c2 top`
    [diagonal] va sola per a les dues diagonals, o amb `up` o `down`
    [windoku] no porta res al darrere
    [disjoint-groups] no porta res al darrere
    [anti-knight] no porta res al darrere
    [anti-king] no porta res al darrere
    [non-consecutive] no porta res al darrere
    [white-dot-negative] no porta res al darrere
    [black-dot-negative] no porta res al darrere
    [xv-negative] no porta res al darrere
   *[line] porta dues caselles o més en ordre, com ara f1c1 f1c2
}
