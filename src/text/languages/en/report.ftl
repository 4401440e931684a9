# The report on a puzzle: its verdict, where any fault lies, and what mends it.

# Each of these follows the verdict's own name, which programs read.
report-verdict-multiple = { $is_exact ->
    [true] { $count } solutions
   *[false] at least { $count } solutions
}
report-verdict-none = no solution
report-verdict-unknown = a time or work limit came first

## What a limit left undone.

report-limit = { $timed_out ->
    [true] the search reached its limit
   *[false] the work limit came first
}
report-untested = Incomplete: { $count ->
    [one] { $count } clue went untested
   *[other] { $count } clues went untested
}, because { report-limit }.
report-incomplete = Incomplete: { $part ->
    [ambiguous] there may be more ambiguous cells, and more digits in these
    [clash] a smaller clash may lie within this one
    [edits] some single edits went untried
   *[larger-fix] no single edit mends it, and no larger fix was found
}, because { report-limit }.
report-counting-stopped = Counting stopped there, because { report-limit }.

## A puzzle with one solution.

# After the verdict `unique`, in a language in which that is not a word.
report-unique = { "" }
report-clues-label = Clues
report-clues-and-lists = { $count }, and candidate lists

report-symmetry-label = Symmetry
report-symmetry-none = none
report-symmetry-half-turn = half turn
report-symmetry-quarter-turn = quarter turn
report-symmetry-left-right = left mirrors right
report-symmetry-top-bottom = top mirrors bottom
report-symmetry-both-mirrors = left mirrors right, and top mirrors bottom
report-symmetry-diagonal = mirrored in the \ diagonal
report-symmetry-anti-diagonal = mirrored in the / diagonal
report-symmetry-both-diagonals = mirrored in both diagonals
report-symmetry-full = full (every turn and mirror)

report-level-label = Level
report-level = { $level } ({ $technique })
report-level-past-limit = { $level } (past the work limit)
report-level-filled-in = { $level } (already filled in)
report-level-unknown = unknown: { report-limit }

report-minimal-label = Minimal
report-minimal-unknown = unknown
report-minimal-no-clues = there is no clue to take out
report-minimal = { $spare ->
    [0] yes: every clue is needed
    [one] no: the clue marked * could go
   *[other] no: the { $spare } clues marked * could each go alone
}
report-redundant = { $together ->
    [only-one] Redundant: { $clues }.
    [yes] Redundant: { $clues }. They could even all go together.
    [no] Redundant: { $clues }. They cannot all go together: once one is gone, another may be needed.
   *[unknown] Redundant: { $clues }. That does not mean that they can all go together.
}
report-minimal-with-rules = { $rules ->
    [0] { $clues ->
        [0] yes: every clue and every rule is needed
       *[other] no: a clue marked * could go, though every rule is needed
    }
   *[other] { $clues ->
        [0] no: a rule could go
       *[other] no: a rule could go, or a clue marked *
    }
}
report-redundant-rules = { $count ->
    [one] The solution stays the only one without { $rules }.
   *[other] The solution stays the only one without any one of { $count } rules: { $rules }.
}
report-every-rule-redundant = The solution stays the only one without any one of the { $count } rules.
report-solution = The solution:
report-solution-withheld = The solution is not shown.

## A puzzle with several solutions.

report-estimate = By sampling, there are about { $estimate }.
report-too-few-clues = No classic 9x9 with fewer than { $fewest } clues can be unique, and this
    has { $count }.
report-all-ambiguous = Every cell is ambiguous, and can take any digit.
report-ambiguous-cells = { $count ->
    [one] { $count } ambiguous cell
   *[other] { $count } ambiguous cells
}
report-ambiguous-drawn = The { report-ambiguous-cells } show in braces the digits that they can take.
report-ambiguous-marked = The { report-ambiguous-cells } are marked ?.
report-ambiguous-unlisted = { report-ambiguous-marked }
report-ambiguous-list = They can take:
report-dots-are-settled = A dot is the same in every solution.
report-groups = They fall into { $count } independent groups, and settling one does nothing for
    another:
report-group = { $ways } ways to fill { $cells }
report-group-uncounted = many ways to fill { $cells }
# The last item of a list of cells.
report-more-cells = { $count } more

## A puzzle with no solution.

report-clash-alone = The clue marked * cannot stand, even alone: { $clue }.
report-clash-pair = The two clues marked * cannot stand together.
report-clash = { $is_minimal ->
    [true] The { $count } clues marked * cannot stand together, though all but any one of them
        can: { $clues }.
   *[false] The { $count } clues marked * cannot stand together: { $clues }.
}
report-clashing-lists = { $count ->
    [one] The candidate list of { $cells } allows no solution.
   *[other] { $is_minimal ->
        [true] The lists of { $count } cells cannot stand together, though all but any one of them
            can: { $cells }.
       *[false] The lists of { $count } cells cannot stand together: { $cells }.
    }
}
report-clashing-rules = { $count ->
    [one] No grid can satisfy { $rules }, even with no other clue.
   *[other] { $is_minimal ->
        [true] These { $count } rules cannot stand together, though all but any one of them can:
            { $rules }.
       *[false] These { $count } rules cannot stand together: { $rules }.
    }
}
report-clash-with-rules = { $givens ->
    [one] The clue marked *, { $clues }, cannot stand with { $rules }.
   *[other] The { $givens } clues marked *, { $clues }, cannot stand with { $rules }.
}{ $is_minimal ->
    [true] {" "}Without any one of these, the rest can.
   *[false] {""}
}
report-houses-at-fault = No clue is at fault: even an empty grid with these houses has no solution.
report-lost-digit = A list may have lost a digit. There is exactly one solution once the lists
    allow { $candidates }.
report-no-lost-digit = Putting back one digit in a list does not leave exactly one solution.
report-argument = From those alone:
report-long-argument = From those alone it takes { $steps } steps to reach a contradiction.

## Fixes.

report-additions = { $count ->
    [one] Adding this clue makes it unique:
   *[other] Adding any one of { $count } clues makes it unique:
}
report-other-additions = Or add { $clues }.
# The last item of that list.
report-more-additions = { $count } more
report-corrections = { $count ->
    [one] If a clue was mistyped, one correction leaves exactly one solution:
   *[other] If a clue was mistyped, { $count } corrections each leave exactly one solution:
}
report-many-corrections = If a clue was mistyped, { $count } corrections each leave exactly one
    solution.
report-likeliest = The likeliest:

report-no-single-edit = No single edit makes it unique.
report-no-single-addition = No single added clue makes it unique.
report-whether-fewest = { $is_fewest ->
    [true] and that is proved to be the fewest
   *[false] though that is not proved to be the fewest
}
report-larger-addition = { $count ->
    [one] Adding { $count } clue leaves one solution, { report-whether-fewest }:
   *[other] Adding { $count } clues leaves one solution, { report-whether-fewest }:
}
report-larger-edit = { $count ->
    [one] Editing { $count } cell leaves one solution, { report-whether-fewest }:
   *[other] Editing { $count } cells leaves one solution, { report-whether-fewest }:
}

report-larger-edit-of-rules = This leaves one solution, though a smaller change may do too:

report-fix-value = Change the number of { $rule } to { $value }.
report-fix-reverse = Turn { $rule } round.
report-fix-rule = Change { $rule } to { $new }.
report-fix-move = Move the { $digit } of { $from } to { $to }.
report-fix-swap = Swap { $first } and { $second }.
report-fix-change = Change { $changes }.
# One of those changes.
report-fix-from-to = { $cell } from { $old } to { $new }
report-fix-remove = Remove { $clues }.
report-fix-add = Add { $clues }.
report-fix-level = It is then { $level }.
report-fix-partners = To keep the symmetry, add { $clues } too.
report-fix-now-symmetric = Now symmetric.
report-fix-still-symmetric = Still symmetric.
