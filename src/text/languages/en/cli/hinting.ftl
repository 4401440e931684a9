# `whydoku hint`

hinting-outside = { $cell } is outside this { $size }x{ $size } grid
hinting-no-claim = --why-not: expected a cell and a digit, such as r3c7=4, found { $found }
hinting-no-symbol = --why-not: { $found } is not one of { $symbols }
hinting-more = For more, use --detail { $detail }.
hinting-own-digits =
    If some of these digits are your own, pass the original puzzle with --givens, and the wrong one
    will be found.
hinting-found = { $technique }: { $count } found.
hinting-found-barred =
    { hinting-found } It needs a puzzle with exactly one solution, and this is not proved to be one.
hinting-found-after-mistake =
    There is a mistake in your work, so any step from here may be false. `whydoku hint` finds it.
hinting-found-more =
    Those are the simplest { $told }. For the other { $rest }, use --all-steps or --json.
