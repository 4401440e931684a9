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

tutor-why-not = Why not?
tutor-know = I know these
tutor-known = { $placed ->
    [0] The steps up to the { $level } level are taken. They place no digit.
    [one] The steps up to the { $level } level are taken, and place 1 digit.
   *[other] The steps up to the { $level } level are taken, and place { $placed } digits.
}
tutor-known-none = No step up to the { $level } level applies here.

## At the end of a game

tutor-took = { $minutes ->
    [0] It took under a minute.
    [one] It took 1 minute.
   *[other] It took { $minutes } minutes.
}
tutor-unaided = You needed no help.
tutor-hints-taken = { $count ->
    [one] You took 1 hint, on { $techniques }.
   *[other] You took { $count } hints, on { $techniques }.
}
tutor-mistakes-found = { $count ->
    [one] The tutor found a mistake once.
   *[other] The tutor found a mistake { $count } times.
}
tutor-shortcuts = { $count ->
    [one] The tutor went ahead for you once.
   *[other] The tutor went ahead for you { $count } times.
}
tutor-worth-practice = { $technique } is worth practising.

## Moves that are refused

tutor-given = { $cell } is a given.
tutor-filled = A filled cell takes no marks.
tutor-unmarked = { $cell } has no pencil mark { $digit }.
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
tutor-rules-clash = These cannot stand together: { $clash }.
# $fixes are some of the next three messages, joined by the fourth.
tutor-fixes = It would have one solution { $fixes }.
tutor-fix-without = without { $removed }
tutor-fix-change = if { $cell } were { $digit }
tutor-fix-swap = with { $added } instead of { $removed }
tutor-fix-or = { $first }; or { $last }
tutor-unknown = Unknown
tutor-unknown-why = A limit came first.
