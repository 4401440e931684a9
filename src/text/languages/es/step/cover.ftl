cover-locked = En { $base }, el { $digit } solo cabe en { $cells }, y { $count ->
    [2] las dos
   *[other] todas
} están en { $cover }.
cover-locked-so = Vaya donde vaya, { $cover } tendrá ahí su { $digit }, así que no puede haber otro { $digit }
    en el resto de { $cover }.
cover-naked = En { $houses }, las casillas { $cells } solo admiten { $digits }.
cover-naked-so = Estas { $spelled } casillas gastan esos { $spelled } números, así que no pueden ir en ninguna
    otra casilla de ahí.
cover-hidden = En { $house }, los números { $digits } solo caben en { $cells }.
cover-hidden-so = Estos { $spelled } números necesitan { $count ->
    [2] las dos
   *[other] las { $spelled }
} casillas, así que ahí no puede ir nada más.
cover-two-rooms = En { $first }, el { $digit } solo cabe en { $first_cells }; y en { $second }, solo en
    { $second_cells }.
cover-rooms = En { $first }, el { $digit } solo cabe en { $first_cells }; { $others }.
cover-other-room = en { $house }, solo en { $cells }
cover-fish-fills = estas { $spelled } { $kind ->
    [row] filas
    [column] columnas
    [box] cajas
    [region] regiones
    [diagonal] diagonales
    [window] ventanas
    [hidden-window] ventanas ocultas
    [extra] unidades extra
   *[mixed] unidades
} ponen su { $digit } en { $cover }, uno en cada una
cover-fish = Caigan como caigan, { cover-fish-fills }, así que ninguna otra casilla de ahí puede ser { $digit }.
cover-finned-fish = O bien { $count ->
    [one] la aleta
   *[other] una de las aletas
} { $fins } es { $digit }, o bien { cover-fish-fills }.
cover-finned-fish-so = Otra casilla de ahí que además vea { $count ->
    [one] la aleta
   *[other] todas las aletas
} no puede ser { $digit } en ningún caso.
cover-sue-de-coq = Las { $spelled } casillas { $cells } solo admiten { $first }, y { $second }.
cover-sue-de-coq-part = { $digits } en { $house } ({ $cells })
cover-sue-de-coq-count = Ninguno puede repetirse dentro de su unidad, así que son justo { $spelled } números
    para { $spelled } casillas, y se usan todos.
cover-sue-de-coq-so = Una casilla que vea todos los sitios de uno de ellos no puede tenerlo.
cover-leftovers = { $base } { $count ->
    [one] contiene
   *[other] contienen
} los mismos números que { $cover }, y comparten casi todas sus casillas.
cover-leftovers-match = Así que lo que sobra coincide: { $ours } { $count ->
    [one] contiene
   *[other] contienen
} los mismos números que { $theirs }.
cover-leftovers-have = { $cell } es { $digit }, así que { $claim }, y ninguna casilla que { $count ->
    [one] la vea
   *[other] las vea todas
} puede ser { $digit }.
cover-leftovers-lack = El { $digit } no cabe en el primer grupo, así que tampoco hay ningún { $digit } en el
    segundo.
