frame-singles-title = { $first }–{ $last }. Únics
frame-singles-text = Col·loca { $placements }.
frame-singles-label = { $count ->
    [one] Únic:
   *[other] Únics:
}
frame-singles-caption = { $placements }{ $more ->
    [0] .
   *[other] { " " }i { $more } més.
}
frame-suppose-title = Suposa que { $assumption }
frame-suppose-text = { $claim }. Aquest és el cas { $number } de‿{ $count }: escriu amb llapis { $assumption } i
    continua fins que la graella s'ompli o alguna cosa falli.
frame-suppose-label = { frame-suppose-title } (profunditat { $depth })
frame-unexplored-caption = sense explorar.
frame-solved-title = Resolt
frame-solution-title = Solució { $number }
frame-solved-text = Totes les caselles són plenes.
frame-solved-on-trial = Així doncs, { $assumption } porta a una solució. També cal provar els altres casos, per
    si n'hi ha més.
frame-solved-label = Resolt.
frame-solved-caption = La graella és completa.
frame-solution-caption = La graella és completa: és la solució { $number }.
frame-contradiction-title = Contradicció
frame-contradiction-text = Així no es pot acabar: { $claim }.
frame-contradiction-on-trial = Així doncs, { $assumption } no porta enlloc. Esborra tot el que n'ha sortit.
frame-contradiction-label = Contradicció:
frame-contradiction-caption = { $claim }, així que { $assumption } no porta enlloc.
frame-stuck-title = Sense sortida
frame-stuck-text = No es pot fer cap pas. Però { $claim }, així que prova cada cas.
frame-stuck-label = Sense sortida.
frame-stuck-caption = Però { $claim }, així que prova cada cas.
frame-folded = (el pas { $number } està resumit)
frame-key-title = { $title } (el pas clau)
frame-key-herald = El pas { $number } desencalla el sudoku: obre el camí a { $opens } { $opens ->
    [one] número
   *[other] números
} més. Així està la graella abans de fer-lo.
