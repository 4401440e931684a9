# Why a clue is not well formed.

clue-outside = { $cell } is outside the { $size }x{ $size } grid
clue-repeated = { $cell } is named twice
clue-apart = { $first } and { $second } do not touch, so there is no edge between them to mark
clue-value = a rule's number may be at most { $most }
clue-pill = an arrow's pill may have at most { $most } cells
clue-thirds = this line needs digits that fall into three equal groups, and 3 does not divide { $size }
clue-too-many = a puzzle may have at most { $clues } rules, which name { $cells } cells in all
clue-layout = `{ $rule }` takes { $rule ->
    [cage] a total if it has one, and its cells, as in `cage 10 r1c1 r1c2`
    [extra-region] its cells, such as r1c1
    [odd] cells, such as r1c1
    [even] cells, such as r1c1
    [min] cells, such as r1c1
    [max] cells, such as r1c1
    [thermo] two cells or more from the bulb, as in `thermo r1c1 r1c2`
    [arrow] its circle, or a pill such as r1c1+r1c2, and then the cells of its shaft
    [whisper] a gap if it is not the usual, and two cells or more, as in `whisper 4 r1c1 r1c2`
    [white-dot] a difference if it is not 1, and two cells, as in `white-dot r1c1 r1c2`
    [black-dot] a ratio if it is not 2, and two cells, as in `black-dot r1c1 r1c2`
    [x] two cells, as in `x r1c1 r1c2`
    [v] two cells, as in `v r1c1 r1c2`
    [greater-than] two cells, the larger first, as in `greater-than r1c1 r1c2`
    [clone] two cells, as in `clone r1c1 r5c5`
    [quadruple] up to four digits, and the top left of four cells, as in `quadruple 1,2,5 r1c1`
    [little-killer] a total and its cells, as in `little-killer 8 r2c1 r1c2`
    [sandwich] a total, and a row or a column of the grid, as in `sandwich 12 r3`
    [x-sum] a total, a row or a column of the grid, and its side, as in `x-sum 20 r3 left`
    [skyscraper] a count, a row or a column of the grid, and its side, as in `skyscraper 3 c2 top`
    [diagonal] nothing for both, or `up` or `down`
    [windoku] nothing after its name
    [disjoint-groups] nothing after its name
    [anti-knight] nothing after its name
    [anti-king] nothing after its name
    [non-consecutive] nothing after its name
    [white-dot-negative] nothing after its name
    [black-dot-negative] nothing after its name
    [xv-negative] nothing after its name
   *[line] two cells or more in order, such as r1c1 r1c2
}
