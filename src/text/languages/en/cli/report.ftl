cli-report-untested = { $timed_out ->
    [true] { report-untested }
   *[false] { report-untested } --exhaustive lifts it.
}
cli-report-incomplete = { $timed_out ->
    [true] { report-incomplete }
   *[false] { report-incomplete } --exhaustive lifts it.
}
cli-report-redundant = { report-redundant } --minimize strips spare clues safely.
cli-report-solution-withheld = --show-solution draws the solution.
cli-report-ambiguous-unlisted = The { report-ambiguous-cells } are marked ?, and --json has their
    digits.
cli-report-long-argument = { report-long-argument } `whydoku explain` shows why the puzzle fails.
cli-report-more-additions = { $count } more that --json lists
cli-report-likeliest = The likeliest (--json has them all):
