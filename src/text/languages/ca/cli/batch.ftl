batch-note = sudoku { $number } (línia { $line }): { $note }
batch-heading = Sudoku { $number }
batch-cannot-write = no es pot escriure la sortida
batch-working = treballant: { $seconds } s
batch-working-done = treballant: { $seconds } s, { $done ->
    [one] { $done } sudoku fet
   *[other] { $done } sudokus fets
}
batch-working-done-of = treballant: { $seconds } s, { $done } de‿{ $total } sudokus fets
