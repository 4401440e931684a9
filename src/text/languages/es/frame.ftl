frame-singles-title = { $first }–{ $last }. Únicos
frame-singles-text = Coloca { $placements }.
frame-singles-label = { $count ->
    [one] Único:
   *[other] Únicos:
}
frame-singles-caption = { $placements }{ $more ->
    [0] .
   *[other] { " " }y { $more } más.
}
frame-suppose-title = Supón que { $assumption }
frame-suppose-text = { $claim }. Este es el caso { $number } de { $count }: escribe a lápiz { $assumption } y
    sigue hasta que la cuadrícula se llene o algo falle.
frame-suppose-label = { frame-suppose-title } (profundidad { $depth })
frame-unexplored-caption = sin explorar.
frame-solved-title = Resuelto
frame-solution-title = Solución { $number }
frame-solved-text = Todas las casillas están llenas.
frame-solved-on-trial = Así que { $assumption } lleva a una solución. Hay que probar también los demás casos,
    por si hay más.
frame-solved-label = Resuelto.
frame-solved-caption = La cuadrícula está completa.
frame-solution-caption = La cuadrícula está completa: es la solución { $number }.
frame-contradiction-title = Contradicción
frame-contradiction-text = Así no se puede terminar: { $claim }.
frame-contradiction-on-trial = Así que { $assumption } no lleva a ninguna parte. Borra todo lo que salió de ahí.
frame-contradiction-label = Contradicción:
frame-contradiction-caption = { $claim }, así que { $assumption } no lleva a ninguna parte.
frame-stuck-title = Sin salida
frame-stuck-text = No se puede dar ningún paso. Pero { $claim }, así que prueba cada caso.
frame-stuck-label = Sin salida.
frame-stuck-caption = Pero { $claim }, así que prueba cada caso.
frame-folded = (el paso { $number } está resumido)
frame-key-title = { $title } (el paso clave)
frame-key-herald = El paso { $number } desatasca el sudoku: abre el camino a { $opens } { $opens ->
    [one] número
   *[other] números
} más. Así está la cuadrícula antes de darlo.
