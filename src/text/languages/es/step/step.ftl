step-title-on = { $count ->
    [one] { $technique } del { $digits }
   *[other] { $technique } de { $digits }
}
step-title-placing = { $technique }: { $placement }
step-title-loop = { $technique } (bucle)
step-spelled = { $count ->
    [0] cero
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}
step-so = Por tanto, { $claim }.
step-either-way = En cualquier caso, { $claims }.
step-none-that-sees = Ninguna casilla que { $count ->
    [1] la vea
    [2] vea las dos
   *[other] las vea todas
} puede ser { $digit }.
step-remove = Quita { $removals }.
step-removal = { $count ->
    [one] el { $digits } de { $cells }
   *[other] { $digits } de { $cells }
}
step-leaves-digit = Queda { $placement }.
step-leaves-place = Para el { $digit } de { $house } solo queda { $cell }.
step-hidden-window = { $house }, donde { $rows } cruzan { $columns }, también es una unidad: { $band ->
    [rows] esas { $times } filas contienen cada número { $times } veces, y sus ventanas se quedan con todas
        menos una.
    [columns] esas { $times } columnas contienen cada número { $times } veces, y sus ventanas se quedan con
        todas menos una.
   *[neither] esas { $times } filas contienen cada número { $times } veces, y sus otras ventanas ocultas se
        quedan con todas menos una.
}
