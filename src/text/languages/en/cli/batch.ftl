# Answering a stream of puzzles.

batch-note = puzzle { $number } (line { $line }): { $note }
batch-heading = Puzzle { $number }
batch-cannot-write = cannot write the output

batch-working = working: { $seconds } s
batch-working-done = working: { $seconds } s, { $done ->
    [one] { $done } puzzle done
   *[other] { $done } puzzles done
}
batch-working-done-of = working: { $seconds } s, { $done } of { $total } puzzles done
