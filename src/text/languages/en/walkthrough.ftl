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
walkthrough-terms = r1c2 is the cell in row 1, column 2. A house is a { $kinds }, and two cells see each
    other if they cannot be the same. Small digits are candidates: what a cell could still take. A single is
    a digit with only one place in a house, or a cell with only one candidate.
walkthrough-controls = Right and Left go on and back, Up and Down scroll, and Enter opens what is folded.
walkthrough-ask-first = Ask before each step
walkthrough-ask-step = What comes next? Look at { $place }.
walkthrough-ask-singles = Which digits can be placed now?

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
