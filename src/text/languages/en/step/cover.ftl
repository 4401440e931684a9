# Locked candidates, subsets, fish, Sue de Coq and leftovers. $spelled is $count in words.

cover-locked = { $base } has room for { $digit } only in { $cells }, which are { $count ->
    [2] both
   *[other] all
} in { $cover }.
cover-locked-so = Whichever takes it, { $cover } gets its { $digit } there, so the rest of { $cover }
    cannot be { $digit }.

cover-naked = In { $houses }, the cells { $cells } can hold only { $digits }.
cover-naked-so = These { $spelled } cells use up those { $spelled } digits, so no other cell there
    can have them.
cover-hidden = { $house } has room for { $digits } only in { $cells }.
cover-hidden-so = These { $spelled } digits need { $count ->
    [2] both of those
   *[other] all of those { $spelled }
} cells, so nothing else can go there.

cover-two-rooms = { $first } has room for { $digit } only in { $first_cells }, and { $second } only
    in { $second_cells }.
# $others are several of the next message.
cover-rooms = { $first } has room for { $digit } only in { $first_cells }; { $others }.
cover-other-room = { $house } only in { $cells }
cover-fish-fills = these { $spelled } { $kind ->
    [row] rows
    [column] columns
    [box] boxes
    [region] regions
    [diagonal] diagonals
    [window] windows
    [hidden-window] hidden windows
    [extra] extra houses
   *[mixed] houses
} put their { $digit }s in { $cover }, one in each
cover-fish = However they fall, { cover-fish-fills }, so no other cell there can be { $digit }.
cover-finned-fish = Either { $count ->
    [one] the fin
   *[other] one of the fins
} { $fins } is { $digit }, or { cover-fish-fills }.
cover-finned-fish-so = Another cell there that also sees { $count ->
    [one] the fin
   *[other] every fin
} cannot be { $digit } either way.

cover-sue-de-coq = The { $spelled } cells { $cells } can take only { $first }, and { $second }.
cover-sue-de-coq-part = { $digits } in { $house } ({ $cells })
cover-sue-de-coq-count = None of these can repeat within its house, so that is just { $spelled }
    digits for { $spelled } cells, and every one is used.
cover-sue-de-coq-so = No cell that sees all the places of one of them can have it.

cover-leftovers = { $base } { $count ->
    [one] holds
   *[other] hold
} the same digits as { $cover }, and they share most of their cells.
cover-leftovers-match = So the leftovers match: { $ours } { $count ->
    [one] holds
   *[other] hold
} the same digits as { $theirs }.
cover-leftovers-have = { $cell } is { $digit }, so { $claim }, and no cell that sees { $count ->
    [one] it
   *[other] all of those
} can be { $digit }.
cover-leftovers-lack = There is no room for { $digit } in the first group, so there is no { $digit }
    in the second.
