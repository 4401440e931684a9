app-no-sudoku = s'esperava un sudoku, però és un passatemps de tipus { $kind }
app-grid = s'esperaven { $cells } caselles a «{ $key }», buides o amb un número de l'1 a‿el‿{ $size }
app-hidden-clue = les dades de valor desconegut s'han pres com a caselles buides
app-coach-version = aquesta versió del format de sudoku.coach no es pot llegir; obre'l allà i torna'l a exportar
app-coach-masks = s'esperaven { $cells } màscares de candidats a «{ $key }»
app-gnome-cell = s'esperava una casella del GNOME Sudoku: `position` dins la graella de 9x9, `value` del 0 al 9
    i `earmarks` de l'1 al 9
app-ksudoku-element = en aquesta partida del KSudoku, <{ $element }> falta o no encaixa a la graella
app-libresudoku-notes = s'esperaven una fila, una columna i un número a cada entrada de `notes` d'aquesta partida
app-libresudoku-stray-game = aquesta partida del LibreSudoku no es pot unir al seu tauler, que falta o és massa lluny
app-penpa-latin-square = no hi ha caixes dibuixades, així que s'ha pres com un quadrat llatí
app-puzzlink-cell = a l'enllaç s'esperava una dada de l'1 a‿el‿{ $size } o una sèrie de caselles buides, però hi
    ha { $found }
app-pzprv3-size = s'esperava la mida de la graella, però hi ha { $found }
app-pzprv3-rows = s'esperaven { $size } files de dades i després { $size } files amb els números del jugador,
    però n'hi ha { $found } en total
app-pzprv3-cell = s'esperava `.` o un número de la graella, però hi ha { $found }
app-solo-move = s'esperava una jugada del Solo en una graella de { $size }x{ $size }, però hi ha { $found }
app-solo-unknown-move = s'han passat per alt les jugades desconegudes, com ara { $found }
app-solo-missing-moves = la partida desada està tallada: té { $found } de les seves { $moves } jugades
app-rule-arithmetic-cages = les gàbies d'un Mathdoku
app-rule-roxdoku = les tres dimensions d'un Roxdoku
app-rule-shape = una graella que no és un sol quadrat, com la d'un samurai
app-rule-no-lines = files o columnes on es pot repetir un número
app-rule-kind = el tipus { $kind }
app-rule-constraints = les restriccions { $found }
