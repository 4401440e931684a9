app-no-sudoku = se esperaba un sudoku, pero es un pasatiempo de tipo { $kind }
app-grid = se esperaban { $cells } casillas en «{ $key }», vacías o con un número del 1 al { $size }
app-hidden-clue = los datos de valor desconocido se han tomado como casillas vacías
app-coach-version = esta versión del formato de sudoku.coach no se puede leer; ábrelo allí y vuelve a exportarlo
app-coach-masks = se esperaban { $cells } máscaras de candidatos en «{ $key }»
app-gnome-cell = se esperaba una casilla de GNOME Sudoku: `position` dentro de la cuadrícula de 9x9, `value` del
    0 al 9 y `earmarks` del 1 al 9
app-ksudoku-element = en esta partida de KSudoku, <{ $element }> falta o no encaja en la cuadrícula
app-libresudoku-notes = se esperaban una fila, una columna y un número en cada entrada de `notes` de esta partida
app-libresudoku-stray-game = esta partida de LibreSudoku no se puede unir a su tablero, que falta o está demasiado lejos
app-penpa-latin-square = no hay cajas dibujadas, así que se ha tomado como un cuadrado latino
app-puzzlink-cell = en el enlace se esperaba un dato del 1 al { $size } o una serie de casillas vacías, pero hay
    { $found }
app-pzprv3-size = se esperaba el tamaño de la cuadrícula, pero hay { $found }
app-pzprv3-rows = se esperaban { $size } filas de datos y luego { $size } filas con los números del jugador,
    pero hay { $found } en total
app-pzprv3-cell = se esperaba `.` o un número de la cuadrícula, pero hay { $found }
app-solo-move = se esperaba una jugada de Solo en una cuadrícula de { $size }x{ $size }, pero hay { $found }
app-solo-unknown-move = se han pasado por alto las jugadas desconocidas, como { $found }
app-solo-missing-moves = la partida guardada está cortada: tiene { $found } de sus { $moves } jugadas
app-rule-arithmetic-cages = las jaulas de un Mathdoku
app-rule-roxdoku = las tres dimensiones de un Roxdoku
app-rule-shape = una cuadrícula que no es un solo cuadrado, como la de un samurái
app-rule-no-lines = filas o columnas en las que puede repetirse un número
app-rule-kind = el tipo { $kind }
app-rule-constraints = las restricciones { $found }
