# Coloring and remote pairs. The colors are called A, B, C and D.

color-one-digit = Where a house has just two places for { $digit }, give them opposite colors.
color-all-digits = Where a house has just two places for a digit, or a cell just two candidates,
    give them opposite colors.
color-link-in-cell = { $cell } is { $first } ({ $first_color }) or { $second } ({ $second_color }).
color-link-in-house = The { $digit } of { $house } is in { $first } ({ $first_color }) or { $second }
    ({ $second_color }).
color-two = Color A is { $a }; B is { $b }.
color-four = Color A is { $a }; B is { $b }; C is { $c }; D is { $d }.
color-two-meaning = One color is all true, and the other all false.
color-four-meaning = Of A and B one is all true and the other all false, and the same goes for C and D.

color-clash = { $candidates } cannot both be true
color-wrap = A must be the false one: { $clash }.
color-wrap-empties = A must be the false one: together they would leave { $cell } with no digit.
color-clashes-with-both = A must be false, because it clashes with both C ({ $with_c }) and
    D ({ $with_d }).
color-wing = A and C clash ({ $clash }), so B or D is true.
color-sees-both = { $target } sees both { $first } ({ $first_color }) and { $second } ({ $second_color })
color-conflicts-with-both = { $target } clashes with both { $first } ({ $first_color }) and
    { $second } ({ $second_color })

color-remote-pair = { $cells } can each be only { $digits }, and those that see each other must differ.
color-remote-groups = So one digit is in { $first }, and the other in { $second }.
color-remote-so = { $cells } { $count ->
    [one] sees
   *[other] see
} a cell of each group, and so cannot be { $digits }.
