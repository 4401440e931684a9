board-size = una cuadrícula de { $size }x{ $size } está fuera del límite: los tamaños van de { $least } a
    { $most }
board-no-boxes = una cuadrícula de { $size }x{ $size } no se puede dividir en cajas
board-cell-count = se esperaban { $expected } casillas, pero hay { $found }
board-not-square = { $count } casillas no forman un cuadrado
board-region-count = una cuadrícula de { $size }x{ $size } necesita { $size } regiones, pero el mapa tiene
    { $found }
board-region-size = la región de { $cell } tiene { $found } casillas, pero cada una necesita { $size }
board-extra-house = una unidad extra necesita { $size } casillas distintas, todas dentro de la cuadrícula
board-too-many-houses = una cuadrícula puede tener como mucho { $most } unidades extra
board-no-windows = el windoku necesita una cuadrícula de 4x4, 9x9, 16x16 o 25x25, no de { $size }x{ $size }
board-digit-range = { $cell } tiene un número mayor que { $size }
board-placed-over-given = { $cell } tiene a la vez un dato y otro número distinto
board-symbol-count = una cuadrícula de { $size }x{ $size } necesita { $size } símbolos, no { $found }
board-repeated-symbol = el símbolo { $symbol } aparece dos veces en la lista
board-invisible-symbol = { $symbol } no puede ser un símbolo: tiene que verse y no llevar espacios
board-cell-name = se esperaba una casilla, como f3c7, pero hay { $found }
board-no-such-cell = las filas y las columnas van de 1 a { $most }, así que { $cell } no existe
board-no-such-digit = se esperaba un número del 1 al { $most }, no { $found }
