# Puzzles that are read from pictures.

## Why there is none. Each follows "in this picture,".

photo-damaged = the data is damaged or cut short ({ $cause })
photo-too-large = there are { $width }x{ $height } pixels, and the limit is { $megapixels } megapixels; make it smaller
photo-no-grid = no sudoku grid was found; take it again with the whole grid in view, flat and in focus
photo-size = the grid is { $size }x{ $size }, and only 4x4, 6x6 and 9x9 are read; type it in
photo-no-digits = the grid has no digits that can be read
