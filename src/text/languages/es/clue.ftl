clue-outside = { $cell } está fuera de la cuadrícula de { $size }x{ $size }
clue-repeated = { $cell } aparece dos veces
clue-apart = { $first } y { $second } no se tocan, así que no hay un borde que marcar entre ellas
clue-value = el número de una regla puede ser como mucho { $most }
clue-pill = el óvalo de una flecha puede tener como mucho { $most } casillas
clue-thirds = esta línea necesita repartir los números en tres grupos iguales, y { $size } no es múltiplo de 3
clue-too-many = un sudoku puede tener como mucho { $clues } reglas, con { $cells } casillas en total
clue-layout = `{ $rule }` { $rule ->
    [cage] lleva su suma, si la tiene, y sus casillas, como en `cage 10 f1c1 f1c2`
    [extra-region] lleva sus casillas, como f1c1
    [odd] lleva casillas, como f1c1
    [even] lleva casillas, como f1c1
    [min] lleva casillas, como f1c1
    [max] lleva casillas, como f1c1
    [thermo] lleva dos casillas o más, desde el bulbo, como en `thermo f1c1 f1c2`
    [arrow] lleva su círculo, o un óvalo como f1c1+f1c2, y luego las casillas de la flecha
    [whisper] lleva una diferencia, si no es la habitual, y dos casillas o más, como en `whisper 4 f1c1 f1c2`
    [white-dot] lleva una diferencia, si no es 1, y dos casillas, como en `white-dot f1c1 f1c2`
    [black-dot] lleva una razón, si no es 2, y dos casillas, como en `black-dot f1c1 f1c2`
    [x] lleva dos casillas, como en `x f1c1 f1c2`
    [v] lleva dos casillas, como en `v f1c1 f1c2`
    [greater-than] lleva dos casillas, primero la mayor, como en `greater-than f1c1 f1c2`
    [clone] lleva dos casillas, como en `clone f1c1 f5c5`
    [quadruple] lleva hasta cuatro números y la casilla superior izquierda de las cuatro, como en `quadruple
        1,2,5 f1c1`
    [little-killer] lleva una suma y sus casillas, como en `little-killer 8 f2c1 f1c2`
    [sandwich] lleva una suma y una fila o columna, como en `sandwich 12 f3`
    [x-sum] lleva una suma, una fila o columna y su lado, como en `x-sum 20 f3 left`
    [skyscraper] lleva una cantidad, una fila o columna y su lado, como en `skyscraper 3 c2 top`
    [diagonal] va sola para las dos diagonales, o con `up` o `down`
    [windoku] no lleva nada detrás
    [disjoint-groups] no lleva nada detrás
    [anti-knight] no lleva nada detrás
    [anti-king] no lleva nada detrás
    [non-consecutive] no lleva nada detrás
    [white-dot-negative] no lleva nada detrás
    [black-dot-negative] no lleva nada detrás
    [xv-negative] no lleva nada detrás
   *[line] lleva dos casillas o más en orden, como f1c1 f1c2
}
