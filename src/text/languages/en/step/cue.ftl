# Why to look there: the opening of a chain or a net. $spelled is $count in words.

cue-few-digits = { $count ->
    [one] { $cell } has only one candidate, { $digits }
    [2] { $cell } has only two candidates, { $digits }
    [3] { $cell } has only three candidates, { $digits }
   *[other] { $cell } has { $spelled } candidates, { $digits }
}
cue-few-places = { $count ->
    [one] { $house } has only one place for { $digit }
    [2] { $house } has only two places for { $digit }
    [3] { $house } has only three places for { $digit }
   *[other] { $house } has { $spelled } places for { $digit }
}

# $claim is one of the two clauses above.
cue-start = { $claim }, so start there.
cue-chain-of-pairs = { $claim }, and leads to more cells with only two.
cue-try-one = { $claim }, so try one.
cue-try-each = { $claim }, so try each.
cue-try-each-place = { $claim }, { $cells }, so try each.
cue-settles = { $claim }, and { $trial } would settle that, so try it.

cue-groups = The places for { $digit } in { $house } fall into just two groups, so start there.
cue-set = The { $spelled } cells { $cells } can hold only { $digits }, so start there.

cue-deadly = { $cells } { $shape ->
    [rectangle] are the corners of a rectangle
   *[loop] form a loop
}{ $count ->
    [0] .
   *[other] , and { $spelled } of them can only be { $digits }.
}
