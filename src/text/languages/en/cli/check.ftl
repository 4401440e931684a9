check-duplicate = duplicate of puzzle { $original }
check-heading = Puzzle { $number } (line { $line })
check-heading-duplicate = { check-heading }, a duplicate of puzzle { $original }

## What is being worked on, after the time so far.

check-part-count = (counting the solutions)
check-part-spare-clues = (looking for spare clues)
check-part-ambiguity = (finding where the solutions differ)
check-part-clash = (finding the clues that clash)
check-part-fixes = (looking for fixes)
check-part-level = (working out levels)

## The summary of a collection is some of these, with semicolons between.

check-verdicts = { $count ->
    [one] { $count } puzzle: { $verdicts }
   *[other] { $count } puzzles: { $verdicts }
}
# One of those verdicts.
check-verdict-total = { $verdict ->
    [unique] { $count } unique
    [multiple] { $count } with several solutions
    [none] { $count } with none
   *[unknown] { $count } unknown
}
check-unreadable = some input is unreadable
check-duplicates = { $count ->
    [one] { $count } duplicate
   *[other] { $count } duplicates
}
check-uncompared = { $count } not compared, as not classic 9x9
check-look-at = { $has_more ->
    [true] look at { $numbers } and more, as with --pick { $first }
   *[false] look at { $numbers }, as with --pick { $first }
}

## Minimizing.

check-cannot-minimize = only a unique puzzle can be minimized
check-minimizing-stopped = a limit came first, so more clues may be spare; see --exhaustive
check-minimized = { $removed ->
    [one] removed { $removed } clue, which leaves { $left }
   *[other] removed { $removed } clues, which leaves { $left }
}
