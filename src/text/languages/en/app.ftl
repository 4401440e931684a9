# The files and links of other programs. $found is the user's own text, or a count.

app-no-sudoku = expected a sudoku, found a puzzle of the kind { $kind }
app-grid = expected { $cells } cells in "{ $key }", each a blank or a digit from 1 to { $size }
app-hidden-clue = took each clue of unknown value to be a blank

app-coach-version =
    this is a version of sudoku.coach's format that cannot be read; open it there and export it
    again
app-coach-masks = expected { $cells } masks of candidates in "{ $key }"

app-gnome-cell =
    expected a cell of GNOME Sudoku: a "position" in the 9x9 grid, a "value" from 0 to 9, and
    "earmarks" from 1 to 9

app-ksudoku-element = this game of KSudoku has a <{ $element }> that is missing or does not fit its grid

app-libresudoku-notes = expected a row, a column and a digit for each of this game's "notes"
app-libresudoku-stray-game =
    this saved game of LibreSudoku cannot be joined to its board, which is missing or too far away

app-penpa-latin-square = no boxes are drawn, so took the grid to be a Latin square

app-puzzlink-cell =
    expected a clue from 1 to { $size } or a run of blanks in the link, found { $found }

app-pzprv3-size = expected the size of the grid, found { $found }
app-pzprv3-rows =
    expected { $size } rows of givens and then { $size } rows of the player's digits, found
    { $found } in all
app-pzprv3-cell = expected `.` or a digit of the grid, found { $found }

app-solo-move = expected a move of Solo in a { $size }x{ $size } grid, found { $found }
app-solo-unknown-move = passed over the moves that are not known, such as { $found }
app-solo-missing-moves = the saved game is cut short: it has { $found } of its { $moves } moves

## The names of rules, for variant-refusal

app-rule-arithmetic-cages = the cages of a Mathdoku
app-rule-roxdoku = the three dimensions of a Roxdoku
app-rule-shape = a grid that is not one square, as in a Samurai
app-rule-no-lines = rows or columns in which a digit may repeat
app-rule-kind = the kind { $kind }
app-rule-constraints = the constraints { $found }
