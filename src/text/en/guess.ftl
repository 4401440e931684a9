# What a reader inferred, for the user to check.

guess-blank = read { $mark } as a blank
guess-two-blanks = read both . and 0 as blanks
guess-spaces = read spaces as blanks
guess-alphabet = took the alphabet to be { $symbols }
guess-alphabet-with-zero = took the alphabet to be { $symbols }, with 0 as a symbol and not a blank
guess-last-symbol =
    the givens show only { $shown } of the { $size } symbols, so ? stands for the last
guess-lists = took the candidate lists to be { $kind ->
    [rules] part of the puzzle
    [all] all that the player has left
   *[notes] jottings that eliminate nothing
}
guess-boxes =
    took the boxes of the { $size }x{ $size } grid to be { $height } high and { $width } wide
guess-latin-square = took the grid to have no boxes, since it lists no regions
guess-layout-overruled = the chosen { $option ->
        [regions] regions
       *[box] boxes
    } take the place of the input's own layout
guess-margin = left out the empty margin around a { $size }x{ $size } grid
guess-short-rows = filled the short rows with blanks at the end
guess-joined-lines = joined lines that together make one puzzle
guess-first-of-two = a line holds two unfinished grids; only the first is read
guess-solution = took a full grid after a puzzle to be its solution, and skipped it
guess-stray-row = passed over line { $line }, though it looks like a row of cells
