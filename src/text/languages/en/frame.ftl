# What a solve says between its steps. A frame that stands alone has a title and a text. In running
# text it is a label and a caption.

frame-singles-title = { $first }–{ $last }. Singles
frame-singles-text = Place { $placements }.
frame-singles-label = { $count ->
    [one] Single:
   *[other] Singles:
}
frame-singles-caption = { $placements }{ $more ->
    [0] .
   *[other] { " " }and { $more } more.
}

frame-suppose-title = Suppose { $assumption }
frame-suppose-text = { $claim }. This is case { $number } of { $count }: pencil in { $assumption }, and follow it
    until the grid is full or something breaks.
frame-suppose-label = { frame-suppose-title } (depth { $depth })
frame-unexplored-caption = not explored.

frame-solved-title = Solved
frame-solution-title = Solution { $number }
frame-solved-text = Every cell is filled.
frame-solved-on-trial = So { $assumption } leads to a solution. Any other case must be tried too, to see
    whether there are more.
frame-solved-label = Solved.
frame-solved-caption = The grid is full.
frame-solution-caption = The grid is full: this is solution { $number }.

frame-contradiction-title = Contradiction
frame-contradiction-text = This cannot be finished: { $claim }.
frame-contradiction-on-trial = So { $assumption } leads nowhere. Rub out all that followed from it.
frame-contradiction-label = Contradiction:
frame-contradiction-caption = { $claim }, so { $assumption } leads nowhere.

frame-stuck-title = Stuck
frame-stuck-text = No step applies. But { $claim }, so try each.
frame-stuck-label = Stuck.
frame-stuck-caption = But { $claim }, so try each.

# Beside the title of a step whose argument is folded.
frame-folded = (step { $number } is folded)

frame-key-title = { $title } (the key step)
frame-key-herald = Step { $number } cracks the puzzle: it opens the way to { $opens } more { $opens ->
    [one] digit
   *[other] digits
}. Here is the grid before it.
