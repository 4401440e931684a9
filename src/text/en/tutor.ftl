# What the tutor says over a game.

tutor-hint = Hint
tutor-unchecked = Your work cannot be checked
tutor-no-mistakes = No mistakes so far
tutor-can-finish = The puzzle can be finished from here.
tutor-mistakes = Where you went wrong
tutor-starts-undone = The explanation starts with that undone.
tutor-step = Step { $number } of { $count }: { $title }
tutor-step-on-trial = Step { $number } of { $count }, on trial: { $title }
tutor-stops = The explanation stops here
tutor-stops-why = A time or work limit came before the end.

## Moves that are refused

tutor-given = { $cell } is a given.
tutor-filled = A filled cell takes no marks.
tutor-ruled-out = The board already rules { $digit } out of { $cell }.

## The clues so far, in the editor

tutor-combinations = { $count ->
    [0] Nothing on the board can fill { $name }.
   *[other] The board leaves { $combinations } for { $name }.
}
tutor-many-combinations = There are too many ways to fill { $name } to list.
tutor-no-cage = { $cell } is in no cage with a total.
tutor-unique = One solution
tutor-unique-why = The puzzle is ready to play.
tutor-level = Its level is { $level }.
tutor-multiple = { $is_exact ->
    [true] Several solutions: { $count }
   *[false] Several solutions: at least { $count }
}
tutor-multiple-why = It needs more clues.
tutor-ambiguous = { $is_complete ->
    [true] They differ in the { $count } cells marked ?.
   *[false] They differ in the { $count } cells marked ?, and perhaps more.
}
tutor-none = No solution
tutor-none-why = The clues cannot all stand together.
tutor-houses-clash = These houses cannot be filled, whatever the clues.
tutor-lists-clash = The lists of the cells marked ! cannot stand together.
tutor-clues-clash = The clues marked ! cannot stand together: { $clues }.
# $fixes are some of the next three messages, joined by the fourth.
tutor-rules-clash = These cannot stand together: { $clash }.
tutor-fixes = It would have one solution { $fixes }.
tutor-fix-without = without { $removed }
tutor-fix-change = if { $cell } were { $digit }
tutor-fix-swap = with { $added } instead of { $removed }
tutor-fix-or = { $first }; or { $last }
tutor-unknown = Unknown
tutor-unknown-why = A limit came first.
