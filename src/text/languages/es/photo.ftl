photo-damaged = los datos están dañados o cortados ({ $cause })
photo-too-large = hay { $width }x{ $height } píxeles, y el límite es de { $megapixels } megapíxeles; redúcela
photo-no-grid = no se ha encontrado ningún sudoku; repítela con toda la cuadrícula a la vista, plana y enfocada
photo-size = la cuadrícula es de { $size }x{ $size }, y solo se leen las de 4x4, 6x6 y 9x9; escríbela a mano
photo-no-digits = la cuadrícula no tiene números que se puedan leer
