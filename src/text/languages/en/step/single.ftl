single-last-cell = { $cell } is the last empty cell of { $house }, which still needs its { $digit }.

single-hidden = The only place for { $digit } in { $house } is { $cell }: every other empty cell
    there sees the { $digit } in { $blockers }.
single-hidden-by-removal = The only place for { $digit } in { $house } is { $cell }: { $digit } was
    already ruled out of { $removed }.
single-hidden-by-both = The only place for { $digit } in { $house } is { $cell }: { $digit } was
    already ruled out of { $removed }, and each of the rest sees the { $digit } in { $blockers }.

# $reasons are some of the two clauses below.
single-naked = The only digit left for { $cell } is { $digit }: { $reasons }.
single-house-has = { $house } has { $digits }
single-clue-has = it sees the { $digit } in { $cell } by { $name }
single-ruled-out = { $count ->
    [one] { $digits } was already ruled out
   *[other] { $digits } were already ruled out
}
