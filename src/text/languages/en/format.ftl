# The faults that belong to one format. $found is the user's own text, or a count.

format-fpuzzles-digit = expected a digit from 1 to { $size }, found { $found }

format-hodoku-count = expected 81 cells in a HoDoKu line, found { $found }
format-hodoku-deleted = expected a digit, a row and a column, such as 437, found { $found }

format-ipuz-kind = expected a sudoku in this ipuz file, found the kind { $found }
format-ipuz-zone = expected a zone: `cells` or a `rect`, in columns and rows of the grid
format-ipuz-jigsaw = expected a jigsaw's `zones` to cut the grid into regions

format-json-in-key = in "{ $key }": { $fault }
format-json-missing-key = expected a puzzle: an object with "{ $key }"
format-json-version = expected at most { $known }, found { $found }, which needs a newer whydoku
format-json-not-both = expected this or "{ $other }", not both
format-json-box = expected a box of { $size } cells

format-link-damaged = this link is cut short or damaged; copy the whole of it again
format-link-short =
    this short link names a puzzle on a server and cannot be read offline; open it and export the
    long link, or type the puzzle in
format-link-no-grid = expected a grid in this link, found none
format-link-goes-on =
    the link goes on after its grid with { $rest }, which may add a rule; remove that if it does not
format-link-character = expected 0-9, A-Z or a-x in the link, found { $rest }
format-link-count = expected 81 cells in the link, found { $count }

format-opensudoku-no-data = expected a `data` attribute
format-opensudoku-cells = expected 81 cells of `{ $fields }|` in `data`

format-sdk-section = expected { $size } rows of { $size } cells in [{ $name }]
format-sdk-marks = expected pencil marks, found { $found }

format-solo-save = expected a saved game of Solo
format-solo-seed = this is a Solo random seed, which holds no puzzle; copy the game id, with a `:`
format-solo-walls = expected the walls of a { $size }x{ $size } jigsaw
format-solo-comma =
    expected walls after a comma for a jigsaw (`j`), walls and totals for a killer (`k`), and no more
format-solo-cell = expected a number from 1 to { $size }, a letter or `_`

format-sudokupad-cell = expected the row and column of a cell in the grid

format-sudokuwiki-variant = a SudokuWiki { $variant } link has rules that cannot be read from it
format-sudokuwiki-masks = expected 81 masks of candidates after n=
format-sudokuwiki-length = expected 162 characters for the link's cells, found { $found }
format-sudokuwiki-cell = the link's code for { $cell } is not that of a cell

format-sumocue-cell = expected a digit, then J and a region

format-xml-malformed = expected well-formed XML: { $fault }
format-xml-unknown =
    expected the XML of OpenSudoku, KSudoku or 1gsudoku, such as a <game data="..."/> for each puzzle
format-solo-total = the cage at { $cell } needs one total, in one of its cells
format-killer-pointer = the pointers from { $cell } lead to no total
format-killer-number = expected a number for each cell, with a colon after it
format-iss-arguments = { $found } has a faulty argument, or too few, or too many
