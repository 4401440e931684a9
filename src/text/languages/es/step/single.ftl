single-last-cell = { $cell } es la última casilla vacía de { $house }, a la que le falta el { $digit }.
single-hidden = En { $house }, el { $digit } solo cabe en { $cell }: las demás casillas vacías ven el { $digit }
    de { $blockers }.
single-hidden-by-removal = En { $house }, el { $digit } solo cabe en { $cell }: el { $digit } ya estaba
    descartado en { $removed }.
single-hidden-by-both = En { $house }, el { $digit } solo cabe en { $cell }: ya estaba descartado en
    { $removed }, y las demás casillas ven el { $digit } de { $blockers }.
single-naked = A { $cell } solo le queda el { $digit }: { $reasons }.
single-house-has = { $house } ya tiene { $digits }
single-clue-has = ve el { $digit } de { $cell } por { $name }
single-ruled-out = { $count ->
    [one] el { $digits } ya estaba descartado
   *[other] { $digits } ya estaban descartados
}
