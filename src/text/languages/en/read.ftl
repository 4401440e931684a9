# Why some text could not be read as a puzzle. $found is the user's own text, or a count.
# $fault is another message.

read-fault-at = line { $line }, column { $column }: { $fault }
read-failure = cannot read the input: { $cause }
read-empty = expected a puzzle, but the input holds none
read-no-puzzle = expected a puzzle, such as 81 cells on a line or 9 rows of 9, found { $found }
read-not-in-format = expected a puzzle in the { $format } format, found { $found }
read-second-puzzle = expected one puzzle, found a second

## Limits

read-over-puzzle-limit = this is over the limit of { $mebibytes } MiB for one puzzle's text
read-over-document-limit =
    this document is over the limit of { $mebibytes } MiB; one puzzle a line has no limit
read-over-tag-limit = this document is over the limit of { $most } tags and attributes
read-over-depth-limit = this is nested past the limit of { $depth } deep
read-gave-up = gave up at the limit of { $lines } lines with no puzzle

## The shape of a grid

read-cell-count = expected { $cells } cells for a { $size }x{ $size } grid, found { $found }
read-row-width = expected { $size } cells in row { $row }, found { $found }
read-grid-height = expected { $size } rows of { $size } cells in the grid that starts on
    line { $line }, found { $found ->
        [one] { $found } row
       *[other] { $found } rows
    }
read-array-height = expected { $size } rows of { $size } cells, found { $found } rows
read-gap-in-line = expected 81 cells in one run, but they have a gap before this
read-unclear-margin = cannot tell which empty { $which ->
        [columns] columns
       *[rows] rows
    } belong to the { $size }x{ $size } grid and which are margin; delete the margin,
    or write 0 in the blanks
read-one-or-several =
    cannot tell whether this is one { $size }x{ $size } grid or { $small }x{ $small } grids side by
    side; choose boxes of { $boxes } for the one, or of { $small_boxes } for the others
read-unclosed-bracket = expected a bracket to close this one
read-unclosed-environment = expected { $closing } after the rows of this grid
read-no-rows = expected rows of cells, found none
read-no-grid-in-brackets = expected a grid in these brackets: rows of cells, or 81 cells

## Cells and symbols

read-numbers-up-to = 1 to { $size }
read-strange-cell =
    expected a blank or one of { $symbols } in { $cell } of a { $size }x{ $size } grid,
    found { $found }
read-lone-list = expected one symbol in { $cell }, found { $found }
read-too-few-symbols = the givens show only { $shown } of the { $size } symbols
read-declared-symbols = in the chosen symbols: { $fault }
read-sukaku-length = expected 729 characters for a Sukaku, found { $found }
read-sukaku-mark = expected { $symbol } or a blank in { $cell } of a Sukaku, found { $found }

## Boxes and regions

read-no-boxes = { $fault }; it needs regions, or is a Latin square
read-uneven-bars = the bars stand in other places in each row
read-map-alone = this is a map of regions; expected a grid of givens beside it
read-in-map = in the map of regions: { $fault }
read-unequal-regions = expected regions of equal size
read-regions-key = expected a map of regions, with one label for each cell
read-declared-map = the chosen regions need one label a cell: { $fault }
read-layout-misfit = the chosen { $option ->
        [regions] regions
       *[box] boxes
    } are for a { $other }x{ $other } grid, but this one is { $size }x{ $size }
read-declared-rule = in the rule { $rule }: { $fault }
read-rule-alone = a rule needs a grid before it, or a line such as `size 9`
read-too-many-rules = a file may have at most { $most } lines of rules
read-picture = in this picture, { $fault }
