# Steps that rest on a variant's clues. $name is a clue's name, and $meaning a sentence on its kind.

reason-look-at = Look at { $name }. { $meaning }
reason-title-in = { $technique } in { $houses }
reason-title-rule-of = Rule of { $each } in { $houses }

## For any clue.

reason-ways = In that order, { $cells } can only be { $ways }.
reason-only-if = Trying each way, that works only if { $claims }.
reason-none-of-these = Trying each way to do that, with the candidates that are left, uses none of the
    following.
reason-no-way = The candidates that are left cannot do that.
reason-required = { $cells } must hold { $digits }, so { $count ->
    [one] no cell that sees all its places there can.
   *[other] a cell that sees all the places of one of those cannot.
}
reason-required-in-house = { $cells } must hold { $digits }, so the rest of { $house } cannot.

## Sums. $sum is an equation, such as r1c1 + r1c2 = 9.

reason-times = { $times } x { $cell }
reason-cage = The cage at { $first } makes { $total } in { $cells } cells.
reason-cage-of-one = Only one cell is in { $name }.
reason-arrow = On { $name }, the shaft adds up to the circle: { $sum }.
reason-region-sum = Each piece of { $name } has the same sum, so { $sum }.
reason-diagonal = On { $name }, { $sum }.
reason-with-filled = With { $entries }, that leaves { $sum }.
reason-combinations = { $are_all ->
    [true] That can only be { $combinations }.
   *[false] With the candidates that are left, that can only be { $combinations }.
}
reason-range = { $is_fixed ->
    [true] { $sum } is { $least }
   *[false] { $sum } can be { $least } to { $most }
}
reason-ranges = Going by the candidates, { $ranges }.
reason-limits = To leave room for the others, { $claims }.
reason-at-most = { $count ->
    [one] { $cells } is at most { $limit }
   *[other] { $cells } are at most { $limit }
}
reason-at-least = { $count ->
    [one] { $cells } is at least { $limit }
   *[other] { $cells } are at least { $limit }
}

## The rule of 45.

reason-houses-add-up = { $count ->
    [one] { $houses } adds up to { $each }.
   *[other] { $houses } add up to { $count } x { $each } = { $whole }.
}
reason-taken-away = { $are_cages ->
    [true] { $count ->
        [one] The cage at { $clues } makes { $totals }.
       *[other] The cages at { $clues } make { $totals }.
    }
   *[false] { $count ->
        [one] The clue at { $clues } makes { $totals }.
       *[other] The clues at { $clues } make { $totals }.
    }
}
reason-swapped = On { $names }, some cells can stand in for others that have the same sum.
reason-innies = { $count ->
    [one] Only { $cells } is left over,
   *[other] Only { $cells } are left over,
} so { $sum } = { $whole } - { $made } = { $rest }.
reason-outies = { $count ->
    [one] That takes in every cell, and only { $cells } sticks out,
   *[other] That takes in every cell, and only { $cells } stick out,
} so { $sum } = { $made } - { $whole } = { $rest }.
reason-innies-and-outies = That leaves out { $inside }, and takes in { $outside } from outside, so
    { $sum }.
reason-source-leftover = the rule of { $total } in { $houses } ({ $sum })

## Pairs and lines.

reason-run = { $cells } are bound in pairs, and those that see each other differ.
reason-overlap = Take { $names } together.
reason-neighbours = { $is_sure ->
    [true] { $claim }, so no such neighbour is { $digits }.
   *[false] { $claim }. Whichever it is, the neighbours below cannot be { $digits }.
}
reason-rise = { $end ->
    [lowest] The lowest that its cells can be is { $digits }.
   *[highest] The highest that its cells can be is { $digits }.
}
reason-whisper-middle = No digit is { $gap } away from { $digits }.
reason-whisper-sides = Its cells are low (up to { $top }) and high (from { $bottom }) in turn. { $is_low ->
    [true] { $cell } is low
   *[false] { $cell } is high
}, which settles them all. Low: { $lows }. High: { $highs }.
reason-link = { $claim }, so { $cell } is not { $digits }.
reason-link-leaves = { $claim }, so { $result }.
reason-no-partner = No candidate of { $from } goes with { $digits } in { $cell }.
reason-trial-short = With { $entry }, { $count ->
    [1] nothing would be left for { $cells }.
    [2] { $cells } would both have to be { $digits }.
   *[other] { $cells } would have only { $digits } between them.
}

## Clues that are judged as a whole.

reason-run-of = { $low } to { $high }
reason-renban = { $are_all ->
    [true] Its { $cells } cells hold { $runs }.
   *[false] With the candidates that are left, its { $cells } cells can only hold { $runs }.
}
reason-sandwich = { $count ->
    [0] To make { $total }, they must be side by side.
    [one] Here { $total } takes { $lengths } cell between them.
   *[other] Here { $total } takes { $lengths } cells between them.
}
reason-crusts = { $count ->
    [one] So the 1 and the { $size } are in { $places }.
   *[other] So the 1 and the { $size } are in one of these pairs: { $places }.
}
reason-filling = Then { $cells } = { $total }, and the cells outside make { $rest }.
reason-x-sum = It can make { $total } only if { $claim }.
reason-x-sum-cases = Then { $cases }.
reason-x-sum-case = { $count ->
    [one] after a { $first } the next cell is { $rest }
   *[other] after a { $first } the next { $cells } cells make { $rest }
}
reason-between-inner = Its ends are no lower than { $low } and no higher than { $high }, so the cells
    between them are neither.
reason-between-ends = One end must be below every cell between them, and the other above.
reason-quadruple = Here { $claims }.
reason-thirds = So the groups repeat at every third cell. Going by the candidates, { $claims }.
reason-thirds-claim = { $count ->
    [one] { $cells } is from { $groups }
   *[other] { $cells } are from { $groups }
}
reason-skyscraper = A high digit too early would hide so many that { $count } could not be seen:
    { $cell } is at most { $most }, the next at most one more, and so on.
reason-group = { $count ->
    [one] Its last open cell has { $digits }.
   *[other] Its { $cells } open cells have only { $digits } between them.
}

## Clues against a house. $sets is a list such as {14} or {23}.

reason-places = { $claim }.
reason-common-peer = Wherever it goes, with { $names }, { $claims }.
reason-locked = So { $name } has a { $digit } there. { $meaning }
reason-locked-sets = That leaves only { $sets } for { $cells }.
reason-rival = { $name } puts { $sets } in { $cells }
reason-rivals = These cannot share a digit, as all are in { $house }: { $claims }.
reason-blocked = Taking { $sets } would leave the others nothing that fits.
reason-used-up = However they share them out, they use { $digits }, so the rest of { $house } cannot.

## In chains and nets. $source is a clue's name, or a rule of 45.

reason-denied-by = { $claim } (by { $source })
reason-one-link = Start from this: { $claim }.
reason-if-end = If { $end }, then { $claim }.
reason-in-arm = By { $source }, { $claims }.
reason-is-none-of = { $cell } is not { $digits }
reason-impasse = { $source } can no longer be satisfied

## Digits that break a clue.

reason-breach-total = { $count ->
    [one] { $entries } makes { $made }
   *[other] { $entries } make { $made }
}, and { $is_cage ->
    [true] the cage needs { $total }
   *[false] the diagonal needs { $total }
}
reason-breach-balance = { $name } needs { $sum }, and these make { $left } and { $right }
reason-breach = { $count ->
    [one] { $entries } breaks { $name }.
   *[other] { $entries } break { $name }.
} { $meaning }
