# Death blossoms and aligned exclusion.

exclusion-stem = Each candidate of the stem { $stem } would take a digit from a petal: cells with just
    one digit to spare.
exclusion-petal = If { $choice }, then { $count ->
    [one] { $claim }
   *[other] { $cells } must hold { $digits }, so { $claim }
}.
exclusion-blossom-so = So { $claim }. No cell that sees all of these can be { $digit }.

exclusion-aligned = { $cells } { $count ->
    [2] both
   *[other] all
} see { $pairs }, and must not take both digits of any of those.
# $failures are some of the next message.
exclusion-fails = If { $claim }, then { $failures }.
exclusion-empties = { $choices } would empty { $cell }
exclusion-with = { $first } with { $last }
exclusion-repeats = If { $claim }, then the others cannot be filled without repeating a digit.
