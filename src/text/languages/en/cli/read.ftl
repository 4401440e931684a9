cli-read-lone-list = { read-lone-list }; if that is a pencil mark, say --marks notes
cli-read-too-few-symbols = { read-too-few-symbols }; name them all, in order, with --symbols
cli-read-declared-symbols = --symbols: { $fault }
cli-read-no-boxes = { $fault }; give --regions, or --box 1x{ $size } for a Latin square
cli-read-uneven-bars = { read-uneven-bars }; if they draw a jigsaw, give its map with --regions
cli-read-declared-map = --regions needs one label a cell: { $fault }
cli-read-layout-misfit =
    --{ $option } is for a { $other }x{ $other } grid, but this one is { $size }x{ $size }
cli-read-one-or-several =
    cannot tell whether this is one { $size }x{ $size } grid or { $small }x{ $small } grids side by
    side; say --box { $boxes } for the one, or --box { $small_boxes } for the others
