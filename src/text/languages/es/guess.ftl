guess-blank = se ha leído { $mark } como casilla vacía
guess-two-blanks = se han leído tanto . como 0 como casillas vacías
guess-spaces = se han leído los espacios como casillas vacías
guess-alphabet = se ha supuesto que los símbolos son { $symbols }
guess-alphabet-with-zero = se ha supuesto que los símbolos son { $symbols }, y que 0 es un símbolo y no una
    casilla vacía
guess-last-symbol = en los datos solo aparecen { $shown } de los { $size } símbolos, así que ? representa el
    último
guess-lists = se ha supuesto que las listas de candidatos son { $kind ->
    [rules] parte del sudoku
    [all] todo lo que le queda al jugador
   *[notes] apuntes que no descartan nada
}
guess-boxes = se ha supuesto que las cajas de la cuadrícula de { $size }x{ $size } miden { $height } de alto y
    { $width } de ancho
guess-latin-square = se ha supuesto que la cuadrícula no tiene cajas, ya que no indica regiones
guess-layout-overruled = las { $option ->
        [regions] regiones
       *[box] cajas
    } elegidas sustituyen a las de la entrada
guess-margin = se ha omitido el margen vacío que rodea una cuadrícula de { $size }x{ $size }
guess-short-rows = se han completado las filas cortas con casillas vacías al final
guess-joined-lines = se han unido líneas que juntas forman un sudoku
guess-first-of-two = una línea contiene dos cuadrículas sin terminar; solo se lee la primera, aunque la segunda podría ser la misma ya empezada
guess-solution = se ha tomado la cuadrícula completa que sigue a un sudoku como su solución, y se ha omitido
guess-side-by-side = las cuadrículas puestas una al lado de otra se han leído como sudokus distintos, de izquierda a derecha
guess-numbered = se ha tomado el principio de una línea como el número del sudoku, y no como sus primeras casillas
guess-may-be-answer = se ha leído una cuadrícula completa como un sudoku, pero podría ser una solución; de una
    colección tan larga solo se recuerdan los primeros
guess-lone-triple = se ha pasado por alto un número suelto tras los dos puntos; si es un candidato borrado, escríbelo dos veces
guess-answers = { $count ->
    [one] se ha tomado la cuadrícula completa de la línea { $line } como la solución de un sudoku anterior, y se
        ha omitido
   *[other] se han tomado { $count } cuadrículas completas, desde la línea { $line }, como las soluciones de
        sudokus anteriores, y se han omitido
}
guess-likely-answers = { $count ->
    [one] se ha omitido la cuadrícula completa de la línea { $line }, como las soluciones anteriores; la
        colección es demasiado larga para emparejarla con su sudoku
   *[other] se han omitido { $count } cuadrículas completas, desde la línea { $line }, como las soluciones
        anteriores; la colección es demasiado larga para emparejarlas con sus sudokus
}
guess-commented-out = { $count ->
    [one] se ha omitido el sudoku de la línea { $line }, que está en un comentario
   *[other] se han omitido { $count } sudokus que están en comentarios, desde la línea { $line }
}
guess-puzzle-in-text = { $count ->
    [one] se ha pasado por alto la línea { $line }, aunque parece contener un sudoku; ponlo en una línea aparte
   *[other] se han pasado por alto { $count } líneas, desde la { $line }, aunque parecen contener sudokus; pon
        cada uno en una línea aparte
}
guess-work-passed-over = { $count ->
    [one] se han pasado por alto posibles jugadas o candidatos borrados en la línea { $line }
   *[other] se han pasado por alto posibles jugadas o candidatos borrados en { $count } líneas, desde la
        { $line }
}
guess-stray-row = se ha pasado por alto la línea { $line }, aunque parece una fila de casillas
