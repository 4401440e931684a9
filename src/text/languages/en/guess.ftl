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
guess-first-of-two = a line holds two unfinished grids; only the first is read, though the second may be work on it
guess-solution = took a full grid after a puzzle to be its solution, and skipped it
guess-side-by-side = read grids side by side as separate puzzles, from left to right
guess-numbered = took the start of a line to be the puzzle's number, and not its first cells
guess-may-be-answer =
    read a full grid as a puzzle, but it may be an answer; only the first puzzles of so long a
    collection are remembered
guess-lone-triple =
    passed over a lone number after the colon; if it is a deleted candidate, write it twice

## What was left out. $line is the first of $count.

guess-answers = { $count ->
    [one] took the full grid on line { $line } to be the answer to an earlier puzzle, and skipped it
   *[other] took { $count } full grids, from line { $line } on, to be the answers to earlier puzzles, and skipped them
}
guess-likely-answers = { $count ->
    [one] skipped the full grid on line { $line } with the answers before it; the collection is too long to match it with its puzzle
   *[other] skipped { $count } full grids, from line { $line } on, with the answers before them; the collection is too long to match them with their puzzles
}
guess-commented-out = { $count ->
    [one] left out the puzzle on line { $line }, which is commented out
   *[other] left out { $count } puzzles that are commented out, from line { $line } on
}
guess-puzzle-in-text = { $count ->
    [one] passed over line { $line }, though it seems to hold a puzzle; put that on a line of its own
   *[other] passed over { $count } lines, from line { $line } on, though they seem to hold puzzles; put each on a line of its own
}
guess-work-passed-over = { $count ->
    [one] passed over what may be moves or deleted candidates on line { $line }
   *[other] passed over what may be moves or deleted candidates on { $count } lines, from line { $line } on
}
guess-stray-row = passed over line { $line }, though it looks like a row of cells
