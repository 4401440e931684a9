# What may stand for a rule and was not understood, where there are no words of the user's to quote.
# A puzzle stores these in English. Each must stay on one line, with one variable at most.

unread-shading = shading in { $cells }
unread-lines = lines drawn on the grid
unread-marks = marks drawn on the grid
unread-cages = outlines drawn around cells
unread-kind = the ipuz kind { $kind }
unread-zones = zones whose cells may be counted from 0 or from 1
unread-by-custom = drawings that no rule in words explains, taken by their look for `{ $rule }`
unread-other-kind = the kind { $kind }
unread-variant = the link's flag for a variant
unread-colours = the colours of cells (`givenColours`)
unread-drawing = the drawing { $name }
unread-stray-lines = lines that draw neither a region nor a diagonal
unread-numbers = text that is no given, such as { $found }
unread-no-boxes = a grid with no boxes, which may be another kind of puzzle
unread-clues = cages, lines or dots in the picture
unread-shading-in-picture = shaded diagonals or windows in the picture
unread-walls = irregular thick lines in the picture
unread-outside = numbers outside the grid in the picture
unread-small-print = small print in the cells
