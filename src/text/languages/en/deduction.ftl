# Before and after the steps of a solve, in running text.

deduction-unique = This puzzle has exactly one solution.
deduction-multiple = This puzzle has several solutions, so reasoning alone cannot finish it.
deduction-none = This puzzle has no solution. The steps below show why.
deduction-unknown = It is unknown how many solutions this puzzle has: a limit came first.
deduction-unread = That is under the rules that were read. It may have another, which was not understood.
deduction-dead-end = But the work done on it has a mistake, and leads nowhere.
deduction-terms = r1c2 is the cell in row 1, column 2. A house is a { $kinds }: it holds each digit
    once. Cells that share a house see each other. A cell's candidates are the digits that it could
    still take.

deduction-solutions = { $count } { $count ->
    [one] solution
   *[other] solutions
}
deduction-solution-limit = Stopped at the limit of { deduction-solutions }; there may be more. Those
    found so far, sorted:
deduction-work-limit = Stopped at the limit of { $steps } steps without a solution, having found
    { deduction-solutions }. The rest is unknown.
deduction-time-limit = Stopped at the time limit, having found { deduction-solutions }. The rest is
    unknown.
deduction-found = { $count ->
    [0] No solution.
    [one] Solution:
   *[other] { $count } solutions, sorted:
}
deduction-solution = Solution { $number }:

deduction-summary-label = Summary:
deduction-summary = { $steps } { $steps ->
    [one] step
   *[other] steps
}, { $branches } { $branches ->
    [one] branch
   *[other] branches
}, depth { $depth }.
deduction-key = The key step is step { $number }.
# A screen says here how to see more.
deduction-more = { $has_folded ->
    [true] Some steps are folded.
   *[false] Every step is told in full.
}
