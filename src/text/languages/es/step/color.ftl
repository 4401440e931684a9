color-one-digit = Cuando una unidad solo tenga dos sitios para el { $digit }, píntalos de colores opuestos.
color-all-digits = Cuando una unidad solo tenga dos sitios para un número, o una casilla solo dos candidatos,
    píntalos de colores opuestos.
color-link-in-cell = { $cell } es { $first } ({ $first_color }) o‿{ $second } ({ $second_color }).
color-link-in-house = El { $digit } de { $house } está en { $first } ({ $first_color }) o en { $second }
    ({ $second_color }).
color-two = El color A es { $a }; el B, { $b }.
color-four = El color A es { $a }; el B, { $b }; el C, { $c }; el D, { $d }.
color-two-meaning = Un color es todo verdadero, y el otro, todo falso.
color-four-meaning = De A y B, uno es todo verdadero y el otro todo falso, y lo mismo pasa con C y D.
color-clash = { $candidates } no pueden ser verdaderos a la vez
color-wrap = El falso tiene que ser A: { $clash }.
color-wrap-empties = El falso tiene que ser A: entre todos dejarían { $cell } sin candidatos.
color-clashes-with-both = A tiene que ser falso, porque choca tanto con C ({ $with_c }) como con D
    ({ $with_d }).
color-wing = A y C chocan ({ $clash }), así que B o D es verdadero.
color-sees-both = { $target } ve tanto { $first } ({ $first_color }) como { $second } ({ $second_color })
color-conflicts-with-both = { $target } choca tanto con { $first } ({ $first_color }) como con { $second }
    ({ $second_color })
color-remote-pair = { $cells } solo pueden ser { $digits }, y las que se ven tienen que ser distintas.
color-remote-groups = Así que un número está en { $first }, y el otro, en { $second }.
color-remote-so = { $cells } { $count ->
    [one] ve una casilla de cada grupo, así que no puede
   *[other] ven una casilla de cada grupo, así que no pueden
} ser { $digits }.
