single-last-cell = { $cell } és l'última casella buida de { $house }, on falta el‿{ $digit }.
single-hidden = A { $house }, el‿{ $digit } només pot anar a { $cell }: les altres caselles buides veuen
    el‿{ $digit } de { $blockers }.
single-hidden-by-removal = A { $house }, el‿{ $digit } només pot anar a { $cell }: el‿{ $digit } ja estava
    descartat a { $removed }.
single-hidden-by-both = A { $house }, el‿{ $digit } només pot anar a { $cell }: ja estava descartat a
    { $removed }, i les altres caselles veuen el‿{ $digit } de { $blockers }.
single-naked = A { $cell } només hi queda el‿{ $digit }: { $reasons }.
single-house-has = { $house } ja té { $digits }
single-clue-has = veu el‿{ $digit } de { $cell } per‿{ $name }
single-ruled-out = { $count ->
    [one] el‿{ $digits } ja estava descartat
   *[other] { $digits } ja estaven descartats
}
