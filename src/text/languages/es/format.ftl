format-fpuzzles-digit = se esperaba un número del 1 al { $size }, pero hay { $found }
format-hodoku-count = se esperaban 81 casillas en una línea de HoDoKu, pero hay { $found }
format-hodoku-deleted = se esperaban un número, una fila y una columna, como 437, pero hay { $found }
format-ipuz-kind = se esperaba un sudoku en este archivo ipuz, pero es de tipo { $found }
format-ipuz-zone = se esperaba una zona: `cells` o `rect`, en columnas y filas de la cuadrícula
format-ipuz-jigsaw = se esperaba que `zones` dividiera el sudoku irregular en regiones
format-json-in-key = en «{ $key }»: { $fault }
format-json-missing-key = se esperaba un sudoku: un objeto con «{ $key }»
format-json-version = se esperaba como mucho { $known }, pero es { $found }, que necesita un whydoku más
    reciente
format-json-not-both = se esperaba esto o «{ $other }», no las dos cosas
format-json-box = se esperaba una caja de { $size } casillas
format-link-damaged = este enlace está cortado o dañado; vuelve a copiarlo entero
format-link-short = este enlace corto remite a un servidor y no se puede leer sin conexión; ábrelo y exporta el
    enlace largo, o escribe el sudoku
format-link-no-grid = se esperaba una cuadrícula en este enlace, pero no hay ninguna
format-link-goes-on = tras la cuadrícula, el enlace sigue con { $rest }, que puede añadir una regla; si no es
    así, quítalo
format-link-character = en el enlace se esperaba 0-9, A-Z o a-x, pero hay { $rest }
format-link-count = se esperaban 81 casillas en el enlace, pero hay { $count }
format-opensudoku-no-data = se esperaba un atributo `data`
format-opensudoku-cells = se esperaban 81 casillas de la forma `{ $fields }|` en `data`
format-sdk-section = se esperaban { $size } filas de { $size } casillas en [{ $name }]
format-sdk-marks = se esperaban notas, pero hay { $found }
format-solo-save = se esperaba una partida guardada de Solo
format-solo-seed = esto es una semilla de Solo, que no contiene ningún sudoku; copia el identificador de la partida, que lleva `:`
format-solo-walls = se esperaban los bordes de un sudoku irregular de { $size }x{ $size }
format-solo-comma = tras una coma se esperaban los bordes de un irregular (`j`), o los bordes y las sumas de un killer (`k`), y nada más
format-solo-cell = se esperaba un número del 1 al { $size }, una letra o `_`
format-sudokupad-cell = se esperaban la fila y la columna de una casilla de la cuadrícula
format-sudokuwiki-variant = un enlace de SudokuWiki de tipo { $variant } tiene reglas que no se pueden leer en
    él
format-sudokuwiki-masks = se esperaban 81 máscaras de candidatos tras n=
format-sudokuwiki-length = se esperaban 162 caracteres para las casillas del enlace, pero hay { $found }
format-sudokuwiki-cell = el código de { $cell } en el enlace no es el de una casilla
format-sumocue-cell = se esperaba un número, y luego J y una región
format-xml-malformed = se esperaba XML bien formado: { $fault }
format-xml-unknown = se esperaba el XML de OpenSudoku, KSudoku o 1gsudoku, como un <game data="..."/> por cada sudoku
format-solo-total = la jaula de { $cell } necesita una sola suma, en una de sus casillas
format-killer-pointer = las flechas que salen de { $cell } no llevan a ninguna suma
format-killer-number = se esperaba un número por casilla, seguido de dos puntos
format-iss-arguments = { $found } tiene un argumento incorrecto, o le faltan o le sobran
