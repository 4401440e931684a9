# Rules that whydoku does not model. $rule is one of the names below.

variant-refusal = this puzzle has a rule that whydoku does not support: { $rule }
variant-refusal-of-key = { variant-refusal } ({ $key })
variant-in-title = the title speaks of { $rule }, which is not applied
variant-title-diagonals = the title speaks of diagonals, which count only if they are asked for
variant-title-windoku =
    the title speaks of a Windoku, whose windows count only if they are asked for

## The names of rules

variant-little-killer = little killer sums
variant-killer = killer cages
variant-thermometers = thermometers
variant-anti-knight = anti-knight
variant-anti-king = anti-king
variant-consecutive = consecutive or non-consecutive neighbours
variant-arrows = arrows
variant-sandwich = sandwich sums
variant-kropki = Kropki dots
variant-palindromes = palindromes
variant-renban = Renban lines
variant-whispers = whisper lines
variant-skyscrapers = skyscrapers
variant-inequalities = inequalities
variant-calcudoku = Calcudoku cages
variant-odd-region = a region of { $cells } cells in a { $size }x{ $size } grid
variant-oblong = a grid that is not square, or that has clues around it
variant-no-region = { $cell } is in no region
variant-sudokuwiki = SudokuWiki's variant { $kind }
