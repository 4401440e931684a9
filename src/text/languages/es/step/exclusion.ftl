exclusion-stem = Cada candidato del tallo, { $stem }, le quitaría un número a un pétalo: un grupo de casillas al
    que solo le sobra un número.
exclusion-petal = Si { $choice }, entonces { $count ->
    [one] { $claim }
   *[other] { $cells } tienen que contener { $digits }, así que { $claim }
}.
exclusion-blossom-so = Por tanto, { $claim }. Ninguna casilla que las vea todas puede ser { $digit }.
exclusion-aligned = { $cells } ven { $count ->
    [2] las dos
   *[other] todas
} { $pairs }, y no pueden quedarse con los dos números de ninguna de esas casillas.
exclusion-fails = Si { $claim }, entonces { $failures }.
exclusion-empties = con { $choices } se vaciaría { $cell }
exclusion-with = { $first } junto con { $last }
exclusion-repeats = Si { $claim }, las demás no se pueden llenar sin repetir un número.
