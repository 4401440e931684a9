step-title-on = { $count ->
    [one] { $technique } de‿el‿{ $digits }
   *[other] { $technique } de‿{ $digits }
}
step-title-placing = { $technique }: { $placement }
step-title-loop = { $technique } (bucle)
# En femení, perquè gairebé sempre compta caselles o unitats.
step-spelled = { $count ->
    [0] zero
    [1] una
    [2] dues
    [3] tres
    [4] quatre
    [5] cinc
    [6] sis
    [7] set
    [8] vuit
    [9] nou
   *[other] { $count }
}
step-so = Per tant, { $claim }.
step-either-way = En qualsevol cas, { $claims }.
step-none-that-sees = Cap casella que { $count ->
    [1] la vegi
    [2] les vegi totes dues
   *[other] les vegi totes
} no pot ser { $digit }.
step-remove = Treu { $removals }.
step-removal = { $count ->
    [one] el‿{ $digits } de { $cells }
   *[other] { $digits } de { $cells }
}
step-leaves-digit = Queda { $placement }.
step-leaves-place = Per a‿el‿{ $digit } de { $house } només queda { $cell }.
step-hidden-window = { $house }, on { $rows } creuen { $columns }, també és una unitat: { $band ->
    [rows] aquestes { $times } files contenen cada número { $times } vegades, i les seves finestres se les
        queden totes menys una.
    [columns] aquestes { $times } columnes contenen cada número { $times } vegades, i les seves finestres se les
        queden totes menys una.
   *[neither] aquestes { $times } files contenen cada número { $times } vegades, i les seves altres finestres
        amagades se les queden totes menys una.
}
