read-fault-at = línea { $line }, columna { $column }: { $fault }
read-failure = no se puede leer la entrada: { $cause }
read-empty = se esperaba un sudoku, pero la entrada no contiene ninguno
read-no-puzzle = se esperaba un sudoku, como 81 casillas en una línea o 9 filas de 9, pero hay { $found }
read-not-in-format = se esperaba un sudoku en formato { $format }, pero hay { $found }
read-second-puzzle = se esperaba un solo sudoku, pero hay otro
read-over-puzzle-limit = esto supera el límite de { $mebibytes } MiB para el texto de un sudoku
read-over-document-limit = este documento supera el límite de { $mebibytes } MiB; con un sudoku por línea no hay
    límite
read-over-tag-limit = este documento supera el límite de { $most } etiquetas y atributos
read-over-depth-limit = esto supera el límite de { $depth } niveles de anidamiento
read-gave-up = se ha llegado al límite de { $lines } líneas sin encontrar un sudoku
read-cell-count = se esperaban { $cells } casillas para una cuadrícula de { $size }x{ $size }, pero hay
    { $found }
read-row-width = se esperaban { $size } casillas en la fila { $row }, pero hay { $found }
read-grid-height = se esperaban { $size } filas de { $size } casillas en la cuadrícula que empieza en la línea
    { $line }, pero hay { $found ->
        [one] { $found } fila
       *[other] { $found } filas
    }
read-array-height = se esperaban { $size } filas de { $size } casillas, pero hay { $found } filas
read-gap-in-line = se esperaban 81 casillas seguidas, pero hay un hueco antes de este punto
read-unclear-margin = no se distingue qué { $which ->
        [columns] columnas
       *[rows] filas
    } vacías son de la cuadrícula de { $size }x{ $size } y cuáles son margen; borra el margen o escribe 0 en las
        casillas vacías
read-one-or-several = no se distingue si es una cuadrícula de { $size }x{ $size } o varias de
    { $small }x{ $small } una al lado de otra; elige cajas de { $boxes } para lo primero, o de { $small_boxes }
    para lo segundo
read-unclosed-bracket = se esperaba un corchete que cerrara este
read-unclosed-environment = se esperaba { $closing } tras las filas de esta cuadrícula
read-no-rows = se esperaban filas de casillas, pero no hay ninguna
read-no-grid-in-brackets = se esperaba una cuadrícula entre estos corchetes: filas de casillas, u 81 casillas
read-numbers-up-to = 1 a { $size }
read-strange-cell = en { $cell } de una cuadrícula de { $size }x{ $size } se esperaba una casilla vacía o un
    símbolo ({ $symbols }), pero hay { $found }
read-lone-list = se esperaba un solo símbolo en { $cell }, pero hay { $found }
read-too-few-symbols = en los datos solo aparecen { $shown } de los { $size } símbolos
read-declared-symbols = en los símbolos elegidos: { $fault }
read-sukaku-length = se esperaban 729 caracteres para un sukaku, pero hay { $found }
read-sukaku-mark = en { $cell } de un sukaku se esperaba { $symbol } o un hueco, pero hay { $found }
read-no-boxes = { $fault }; necesita regiones, o es un cuadrado latino
read-uneven-bars = las barras están en sitios distintos en cada fila
read-map-alone = esto es un mapa de regiones; a su lado se esperaba una cuadrícula con los datos
read-in-map = en el mapa de regiones: { $fault }
read-unequal-regions = se esperaban regiones del mismo tamaño
read-regions-key = se esperaba un mapa de regiones, con una etiqueta por casilla
read-declared-map = las regiones elegidas necesitan una etiqueta por casilla: { $fault }
read-layout-misfit = las { $option ->
        [regions] regiones
       *[box] cajas
    } elegidas son para una cuadrícula de { $other }x{ $other }, pero esta es de { $size }x{ $size }
read-declared-rule = en la regla { $rule }: { $fault }
read-rule-alone = antes de una regla tiene que ir una cuadrícula, o una línea como `size 9`
read-too-many-rules = un archivo puede tener como mucho { $most } líneas de reglas
read-picture = en esta imagen, { $fault }
