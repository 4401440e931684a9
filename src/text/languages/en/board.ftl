# Why a board cannot be built.

board-size =
    a { $size }x{ $size } grid is outside the limit: sizes run from { $least } to { $most }
board-no-boxes = a { $size }x{ $size } grid cannot be cut into boxes
board-cell-count = expected { $expected } cells, found { $found }
board-not-square = { $count } cells do not make a square grid
board-region-count =
    a { $size }x{ $size } grid needs { $size } regions, but the map has { $found }
board-region-size = the region that holds { $cell } has { $found } cells, but each needs { $size }
board-extra-house = an extra house needs { $size } different cells, all inside the grid
board-too-many-houses = a grid may have at most { $most } extra houses
board-no-windows = Windoku needs a 4x4, 9x9, 16x16 or 25x25 grid, not { $size }x{ $size }
board-digit-range = { $cell } holds a digit above { $size }
board-placed-over-given = { $cell } holds both a given and a different placed digit
board-symbol-count = a { $size }x{ $size } grid needs { $size } symbols, not { $found }
board-repeated-symbol = the symbol { $symbol } is listed twice
board-invisible-symbol = { $symbol } cannot be a symbol: it must be visible, with no spaces
board-cell-name = expected a cell such as r3c7, found { $found }
board-no-such-cell = rows and columns run from 1 to { $most }, so there is no { $cell }
board-no-such-digit = expected a digit from 1 to { $most }, not { $found }
