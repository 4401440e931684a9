# A solve as a web page.

walkthrough-title = Sudoku, step by step
walkthrough-puzzle = The puzzle
walkthrough-unknown = A limit came before its solutions were counted.
walkthrough-none = It has no solution, and the steps show why.
walkthrough-dead-end = The work done on it so far has a mistake, and leads nowhere.
walkthrough-unique = It has exactly one solution.
walkthrough-multiple = It has several solutions, so reasoning alone cannot finish it.
walkthrough-steps = The solve takes { $count ->
    [0] 0 steps
    [one] 1 step, of which the hardest is { $hardest }
   *[other] { $count } steps, of which the hardest is { $hardest }
}.
walkthrough-solution-limit = This page stops after { $count } { $count ->
    [one] solution
   *[other] solutions
}.
walkthrough-other-limit = This page stops where a limit was reached.
walkthrough-terms = r1c2 is the cell in row 1, column 2. Small digits are candidates: what a cell
    could still take.
walkthrough-controls = Move with the buttons or the arrow keys. Enter opens what is folded.

walkthrough-grid = The grid at this step
walkthrough-unfold-singles = One at a time
walkthrough-unfold-links = Link by link
walkthrough-first = Start
walkthrough-first-key = Home
walkthrough-back = Back
walkthrough-back-key = Left arrow
walkthrough-next = Next
walkthrough-next-key = Right arrow
walkthrough-last = End
walkthrough-last-key = End
