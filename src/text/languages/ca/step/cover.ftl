cover-locked = A { $base }, el‿{ $digit } només pot anar a { $cells }, i { $count ->
    [2] totes dues
   *[other] totes
} són a { $cover }.
cover-locked-so = Vagi on vagi, { $cover } hi tindrà el seu { $digit }, així que no hi pot haver cap altre
    { $digit } a la resta de { $cover }.
cover-naked = A { $houses }, les caselles { $cells } només admeten { $digits }.
cover-naked-so = Aquestes { $spelled } caselles gasten tots aquests números, així que allà no poden anar a cap
    altra casella.
cover-hidden = A { $house }, els números { $digits } només poden anar a { $cells }.
cover-hidden-so = { $count ->
    [2] Aquests dos números necessiten totes dues
   *[other] Aquests { $spelled } números necessiten totes { $spelled }
} caselles, així que no hi pot anar res més.
cover-two-rooms = A { $first }, el‿{ $digit } només pot anar a { $first_cells }; i a { $second }, només a
    { $second_cells }.
cover-rooms = A { $first }, el‿{ $digit } només pot anar a { $first_cells }; { $others }.
cover-other-room = a { $house }, només a { $cells }
cover-fish-fills = aquestes { $spelled } { $kind ->
    [row] files
    [column] columnes
    [box] caixes
    [region] regions
    [diagonal] diagonals
    [window] finestres
    [hidden-window] finestres amagades
    [extra] unitats extra
   *[mixed] unitats
} posen el seu { $digit } a { $cover }, un a cadascuna
cover-fish = Caiguin com caiguin, { cover-fish-fills }, així que cap altra casella d'allà no pot ser { $digit }.
cover-finned-fish = O bé { $count ->
    [one] l'aleta
   *[other] una de les aletes
} { $fins } és { $digit }, o bé { cover-fish-fills }.
cover-finned-fish-so = Una altra casella d'allà que a més vegi { $count ->
    [one] l'aleta
   *[other] totes les aletes
} no pot ser { $digit } en cap cas.
cover-sue-de-coq = Les { $spelled } caselles { $cells } només admeten { $first }, i { $second }.
cover-sue-de-coq-part = { $digits } a { $house } ({ $cells })
cover-sue-de-coq-count = Cap no es pot repetir dins la seva unitat, així que són just { $spelled } números per a
    { $spelled } caselles, i es fan servir tots.
cover-sue-de-coq-so = Una casella que vegi tots els llocs d'un d'ells no el pot tenir.
cover-leftovers = { $base } { $count ->
    [one] conté
   *[other] contenen
} els mateixos números que { $cover }, i comparteixen gairebé totes les caselles.
cover-leftovers-match = Així doncs, el que sobra coincideix: { $ours } { $count ->
    [one] conté
   *[other] contenen
} els mateixos números que { $theirs }.
cover-leftovers-have = { $cell } és { $digit }, així que { $claim }, i cap casella que { $count ->
    [one] la vegi
   *[other] les vegi totes
} no pot ser { $digit }.
cover-leftovers-lack = El‿{ $digit } no té lloc al primer grup, així que tampoc no hi ha cap { $digit } al
    segon.
