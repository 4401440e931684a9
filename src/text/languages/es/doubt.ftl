doubt-how = { $count ->
    [one] Puede que { $cells }, marcada con ?, se haya leído mal.
   *[other] Puede que las casillas marcadas con ? se hayan leído mal: { $cells }.
} Mira la imagen y escribe ahí el número correcto, o bórralo.
