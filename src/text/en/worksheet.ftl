# Printed pages of puzzles, answers and worked steps.

worksheet-title = Sudoku
worksheet-answers = { $title }: answers
worksheet-key-steps = { $title }: key steps
# Before the line on which a pupil writes.
worksheet-name = Name
worksheet-puzzle = Puzzle { $number }
worksheet-titled-puzzle = { $number }. { $title }
worksheet-moment = { $filled ->
    [0] { $puzzle }, before any cell is filled in.
    [one] { $puzzle }, with { $filled } cell filled in.
   *[other] { $puzzle }, with { $filled } cells filled in.
}

# $houses is a list of their kinds, such as "row, column and box".
worksheet-rule-numbers = Each { $houses } holds 1 to { $size } once.
worksheet-rule-letters = { $last ->
    [A] Each { $houses } holds 1 to 9 and A once.
   *[other] Each { $houses } holds 1 to 9 and A to { $last } once.
}
worksheet-rule-symbols = Each { $houses } holds { $symbols } once.
