# Rules that whydoku does not model, or cannot read where they stand. $rule is one of the names below.

variant-refusal = this puzzle has a rule that whydoku does not support in this form: { $rule }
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
variant-oblong = a grid that is not square
variant-constraint = the constraint { $name }
variant-label = { $found } as the label of `{ $rule }`
variant-repeating-cage = a cage whose digits may repeat
variant-sudokuwiki = SudokuWiki's variant { $kind }
