generate-gave-up = no se ha encontrado un sudoku así dentro del límite; puede ser muy raro o imposible, así que
    prueba otra semilla o pide menos
generate-impossible = ningún sudoku puede cumplir lo que pides: { $why }
generate-other-level = con { $technique }, el nivel de un sudoku es { $level }, no { $wanted }
generate-no-technique = ninguna de las técnicas permitidas es de nivel { $level }
generate-needs-jigsaw = la ley de los sobrantes necesita un sudoku irregular
generate-off-the-scale = las puntuaciones van de 1.0 a 12, más o menos, y la menor se pone primero
generate-no-minutes = los minutos tienen que ir de menos a más y acabar por encima de 0
generate-too-many-clues = un sudoku de { $size }x{ $size } tiene como mucho { $most } datos
generate-too-large-for-minimal = solo se puede demostrar que un sudoku es mínimo hasta { $size }x{ $size }
generate-symbol-count = una cuadrícula de { $size }x{ $size } necesita { $size } símbolos
generate-needs-variant = { $technique } necesita las reglas de una variante
generate-killer-with-givens = un killer no tiene datos; `cage` mezcla jaulas y datos
generate-beginner-too-large = un sudoku para principiantes es como mucho de { $size }x{ $size }
generate-beginner-too-hard = un sudoku para principiantes es fácil, tiene datos de sobra y no es una variante
