cli-deduction-dead-end = { deduction-dead-end } `whydoku hint` finds the mistake.
cli-deduction-solution-limit = Stopped at the limit of { deduction-solutions }; there may be more.
    --limit changes it. Those found so far, sorted:
cli-deduction-more = { $has_folded ->
    [true] --step N draws any step, and --all-steps unfolds them all.
   *[false] --step N draws any step.
}
