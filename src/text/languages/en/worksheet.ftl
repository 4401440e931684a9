# Printed pages of puzzles, answers and worked steps.

worksheet-title = Sudoku
worksheet-answers = { $title }: answers
worksheet-key-steps = { $title }: key steps
worksheet-first-moves = { $title }: how to start
# Before the line on which a pupil writes.
worksheet-name = Name
worksheet-puzzle = Puzzle { $number }
worksheet-titled-puzzle = { $number }. { $title }
worksheet-moment = { $filled ->
    [0] { $puzzle }, before any cell is filled in.
    [one] { $puzzle }, with { $filled } cell filled in.
   *[other] { $puzzle }, with { $filled } cells filled in.
}

worksheet-lead-up = { $tells_all ->
    [true] On the way there, besides singles:
   *[false] { $count } steps beyond singles come first. It rests on any that are listed here:
}
worksheet-earlier-step = • { $title } removes { $removals }.

# $houses is a list of their kinds, such as "row, column and box".
worksheet-rule-numbers = Each { $houses } holds 1 to { $size } once.
worksheet-rule-letters = { $last ->
    [A] Each { $houses } holds 1 to 9 and A once.
   *[other] Each { $houses } holds 1 to 9 and A to { $last } once.
}
worksheet-rule-symbols = Each { $houses } holds { $symbols } once.

## For beginners. $kind is row, column, box, or shape for a jigsaw's region.

worksheet-primer = Fill every empty square with one of { $symbols }. You never need to guess.
worksheet-primer-house = { $kind ->
    [row] Every row, like the shaded one, has each of them once.
    [column] Every column, like the shaded one, has each of them once.
    [box] Every box with a thick edge has each of them once.
   *[shape] Every shape with a thick edge has each of them once.
}
worksheet-primer-extra = So does each grey area, and each line from corner to corner.
worksheet-primer-last = { $kind ->
    [row] Look at the shaded row.
    [column] Look at the shaded column.
    [box] Look at the shaded box.
   *[shape] Look at the shaded shape.
} It has just one empty square, and only { $digit } is missing. So write { $digit } there, where the dark circle is.
worksheet-primer-scan = { $kind ->
    [box] The shaded box needs its { $digit }.
   *[shape] The shaded shape needs its { $digit }.
} { $count ->
    [one] It cannot go on the cross: follow the line, and you find { $digit } there already.
   *[other] It cannot go on a cross: follow each line, and you find { $digit } there already.
} Just one square is left. So write { $digit } there, where the dark circle is.
