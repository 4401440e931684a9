# What steps of all kinds say.

# In other languages one digit takes an article, here and in step-removal.
step-title-on = { $count ->
   *[other] { $technique } on { $digits }
}
step-title-placing = { $technique }: { $placement }
step-title-loop = { $technique } (loop)

# A count in words, which cannot be taken for a digit of the puzzle.
step-spelled = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

step-so = So { $claim }.
step-either-way = Either way { $claims }.
step-none-that-sees = No cell that sees { $count ->
    [1] it
    [2] both
   *[other] all of these
} can be { $digit }.

step-remove = Remove { $removals }.
step-removal = { $count ->
   *[other] { $digits } from { $cells }
}
step-leaves-digit = That leaves { $placement }.
step-leaves-place = That leaves only { $cell } for the { $digit } of { $house }.

# $band says which of its lines run through the windows.
step-hidden-window = { $house }, where { $rows } cross { $columns }, is a house too: { $band ->
    [rows] those { $times } rows hold each digit { $times } times, and their windows take all but one.
    [columns] those { $times } columns hold each digit { $times } times, and their windows take all but one.
   *[neither] those { $times } rows hold each digit { $times } times, and their other hidden windows
        take all but one.
}
