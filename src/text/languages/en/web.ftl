# What the library says to the browser app.

web-too-large = This is too large. The limit is 4 MiB.
web-bad-request = This could not be understood: { $fault }.
web-outside = That lies outside the { $size }x{ $size } grid.
web-no-puzzle = There is no puzzle in this.
web-picture = In this picture, { $fault }.
web-note = Note: { $note }.
web-first-of-several = This is the first of several puzzles.
web-several-solutions = This puzzle has several solutions. If you typed it in, a given may be missing.
web-no-solution = This puzzle has no solution. If you typed it in, a given may be wrong.
web-unread = Not understood, and it may be a rule: { $unread }. What is said here is for the other rules.
web-clash = The digits marked ! clash.
web-watch = { $count ->
    [0] There is nothing left to do.
    [one] The solve takes 1 step.
   *[other] The solve takes { $count } steps.
} r1c2 is the cell in row 1, column 2.
web-sketch = The regions are not finished
web-sketch-why = Each needs { $size } cells. Those with more or fewer show their number.

## A cell, for a screen reader

web-cell-given = given { $digit }
web-cell-empty = { $count ->
    [0] empty
   *[other] marks { $marks }
}
web-cell-tint = colour { $number }
web-cell-doubtful = perhaps misread
web-cell-fault = at fault
web-cell-ambiguous = differs between solutions

## Learning

web-no-drill = No drill was found for this.
web-bad-progress = Progress is not being kept: { $fault }.
web-score = { $standing }: { $successes } of { $tries } right, { $hints ->
    [one] 1 hint
   *[other] { $hints } hints
}, { $last }

## Homework

web-bad-link = This link is damaged or cut short. Ask for it again.
web-newer-link = This link needs a newer whydoku.
web-count = An assignment has from 1 to { $most } items.
web-improper = Puzzle { $number } is not known to have exactly one solution, so it cannot be set.
web-drill-name = { $technique }, drill { $number }
web-report-done = Done: { $done } of { $count }
web-report-unopened = { $name }: not started
web-report-item = { $is_done ->
    [true] { $name }: done in { $time }.
   *[false] { $name }: not done after { $time }.
} Hints: { $hints }. Mistakes: { $mistakes }.
web-report-trust = This report is on trust: it was made on the pupil's own device.
