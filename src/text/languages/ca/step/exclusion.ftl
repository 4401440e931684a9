exclusion-stem = Cada candidat de la tija, { $stem }, prendria un número a un pètal: un grup de caselles a què
    només sobra un número.
exclusion-petal = Si { $choice }, llavors { $count ->
    [one] { $claim }
   *[other] { $cells } han de contenir { $digits }, així que { $claim }
}.
exclusion-blossom-so = Per tant, { $claim }. Cap casella que les vegi totes no pot ser { $digit }.
exclusion-aligned = { $cells } veuen { $count ->
    [2] totes dues
   *[other] totes
} { $pairs }, i no es poden quedar tots dos números de cap d'aquestes caselles.
exclusion-fails = Si { $claim }, llavors { $failures }.
exclusion-empties = amb { $choices } es buidaria { $cell }
exclusion-with = { $first } juntament amb { $last }
exclusion-repeats = Si { $claim }, les altres no es poden omplir sense repetir un número.
