# The key to a variant's clues, as a terminal draws them.

legend-sign = { $kind ->
    [cage] a cage has its total above its first cell
    [white-dot] o white dot
    [black-dot] * black dot
    [x] X adds up to 10
    [v] V adds up to 5
   *[greater-than] < > ^ v point at the smaller digit
}
legend-capitals = A capital letter marks a bulb or a circle.
legend-walls = # = walls; | - cage borders; ' . a wall inside a cage

## On paper, where lines have a letter so that they need no colour.

legend-badge = { $kind ->
    [whisper] W
    [renban] R
    [palindrome] P
    [region-sum] S
    [entropic] E
   *[modular] M
}
legend-badged = { $badge }: { $meaning }
legend-circled = In a circle: { $meaning }
legend-squared = In a square: { $meaning }
