format-fpuzzles-digit = s'esperava un número de l'1 a‿el‿{ $size }, però hi ha { $found }
format-hodoku-count = s'esperaven 81 caselles en una línia del HoDoKu, però n'hi ha { $found }
format-hodoku-deleted = s'esperaven un número, una fila i una columna, com ara 437, però hi ha { $found }
format-ipuz-kind = s'esperava un sudoku en aquest fitxer ipuz, però és de tipus { $found }
format-ipuz-zone = s'esperava una zona: `cells` o `rect`, en columnes i files de la graella
format-ipuz-jigsaw = s'esperava que `zones` dividís el sudoku irregular en regions
format-json-in-key = a «{ $key }»: { $fault }
format-json-missing-key = s'esperava un sudoku: un objecte amb «{ $key }»
format-json-version = s'esperava com a màxim { $known }, però és { $found }, que necessita un whydoku més recent
format-json-not-both = s'esperava això o «{ $other }», no totes dues coses
format-json-box = s'esperava una caixa de‿{ $size } caselles
format-link-damaged = aquest enllaç està tallat o malmès; torna'l a copiar sencer
format-link-short = aquest enllaç curt remet a un servidor i no es pot llegir sense connexió; obre'l i exporta'n
    l'enllaç llarg, o escriu el sudoku
format-link-no-grid = s'esperava una graella en aquest enllaç, però no n'hi ha cap
format-link-goes-on = després de la graella, l'enllaç continua amb { $rest }, que pot afegir-hi una regla; si no
    és així, treu-ho
format-link-character = a l'enllaç s'esperava 0-9, A-Z o a-x, però hi ha { $rest }
format-link-count = s'esperaven 81 caselles a l'enllaç, però n'hi ha { $count }
format-opensudoku-no-data = s'esperava un atribut `data`
format-opensudoku-cells = s'esperaven 81 caselles de la forma `{ $fields }|` a `data`
format-sdk-section = s'esperaven { $size } files de‿{ $size } caselles a [{ $name }]
format-sdk-marks = s'esperaven notes, però hi ha { $found }
format-solo-save = s'esperava una partida desada del Solo
format-solo-seed = això és una llavor del Solo, que no conté cap sudoku; copia l'identificador de la partida, que porta `:`
format-solo-walls = s'esperaven les vores d'un sudoku irregular de { $size }x{ $size }
format-solo-comma = després d'una coma s'esperaven les vores d'un irregular (`j`), o les vores i les sumes d'un killer (`k`), i res més
format-solo-cell = s'esperava un número de l'1 a‿el‿{ $size }, una lletra o `_`
format-sudokupad-cell = s'esperaven la fila i la columna d'una casella de la graella
format-sudokuwiki-variant = un enllaç del SudokuWiki de tipus { $variant } té regles que no s'hi poden llegir
format-sudokuwiki-masks = s'esperaven 81 màscares de candidats després de n=
format-sudokuwiki-length = s'esperaven 162 caràcters per a les caselles de l'enllaç, però n'hi ha { $found }
format-sudokuwiki-cell = el codi de { $cell } a l'enllaç no és el d'una casella
format-sumocue-cell = s'esperava un número, i després J i una regió
format-xml-malformed = s'esperava XML ben format: { $fault }
format-xml-unknown = s'esperava l'XML de l'OpenSudoku, el KSudoku o l'1gsudoku, com ara un <game data="..."/> per a cada sudoku
format-solo-total = la gàbia de { $cell } necessita una sola suma, en una de les seves caselles
format-killer-pointer = les fletxes que surten de { $cell } no porten a cap suma
format-killer-number = s'esperava un número per casella, seguit de dos punts
format-iss-arguments = { $found } té un argument incorrecte, o n'hi falten o n'hi sobren
