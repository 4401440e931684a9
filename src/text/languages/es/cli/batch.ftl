batch-note = sudoku { $number } (línea { $line }): { $note }
batch-heading = Sudoku { $number }
batch-cannot-write = no se puede escribir la salida
batch-working = trabajando: { $seconds } s
batch-working-done = trabajando: { $seconds } s, { $done ->
    [one] { $done } sudoku hecho
   *[other] { $done } sudokus hechos
}
batch-working-done-of = trabajando: { $seconds } s, { $done } de { $total } sudokus hechos
