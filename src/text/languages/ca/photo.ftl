photo-damaged = les dades estan malmeses o tallades ({ $cause })
photo-too-large = hi ha { $width }x{ $height } píxels, i el límit és de { $megapixels } megapíxels; redueix-la
photo-no-grid = no s'ha trobat cap sudoku; torna-la a fer amb tota la graella a la vista, plana i enfocada
photo-size = la graella és de { $size }x{ $size }, i només es llegeixen les de 4x4, 6x6 i 9x9; escriu-la a mà
photo-no-digits = la graella no té números que es puguin llegir
