cli-deduction-dead-end = { deduction-dead-end } `whydoku hint` encuentra el error.
cli-deduction-solution-limit = Se ha parado en el límite de { deduction-solutions }; puede haber más. Se cambia
    con --limit. Las encontradas hasta ahora, por orden:
cli-deduction-more = { $has_folded ->
    [true] --step N dibuja cualquier paso, y --all-steps los explica todos.
   *[false] --step N dibuja cualquier paso.
}
