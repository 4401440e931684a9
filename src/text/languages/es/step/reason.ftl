reason-look-at = Fíjate en { $name }. { $meaning }
reason-title-in = { $technique } en { $houses }
reason-title-rule-of = Regla del { $each } en { $houses }
reason-ways = En ese orden, { $cells } solo pueden ser { $ways }.
reason-only-if = Probando todas las formas, eso solo funciona si { $claims }.
reason-none-of-these = Con los candidatos que quedan, ninguna forma de conseguirlo usa los siguientes.
reason-no-way = Con los candidatos que quedan no se puede conseguir.
reason-required = { $count ->
    [one] En { $cells } tiene que haber un { $digits }, así que no puede ir en ninguna casilla que vea todos
        esos sitios.
   *[other] En { $cells } tienen que estar { $digits }, así que ninguno puede ir en una casilla que vea todos
        sus sitios.
}
reason-required-in-house = En { $cells } tiene que haber { $digits }, y eso no puede repetirse en el resto de
    { $house }.
reason-times = { $times } x { $cell }
reason-cage = La jaula de { $first } suma { $total } en { $cells } casillas.
reason-cage-of-one = En { $name } solo hay una casilla.
reason-arrow = En { $name }, el cuerpo suma lo mismo que el círculo: { $sum }.
reason-region-sum = Todos los tramos de‿{ $name } suman lo mismo, así que { $sum }.
reason-diagonal = En { $name }, { $sum }.
reason-with-filled = Con { $entries }, queda { $sum }.
reason-combinations = { $are_all ->
    [true] Eso solo puede ser { $combinations }.
   *[false] Con los candidatos que quedan, eso solo puede ser { $combinations }.
}
reason-range = { $is_fixed ->
    [true] { $sum } es { $least }
   *[false] { $sum } puede ir de { $least } a { $most }
}
reason-ranges = Según los candidatos, { $ranges }.
reason-limits = Para dejar margen a las demás, { $claims }.
reason-at-most = { $count ->
    [one] { $cells } es como mucho { $limit }
   *[other] { $cells } son como mucho { $limit }
}
reason-at-least = { $count ->
    [one] { $cells } es como poco { $limit }
   *[other] { $cells } son como poco { $limit }
}
reason-houses-add-up = { $count ->
    [one] { $houses } suma { $each }.
   *[other] { $houses } suman { $count } x { $each } = { $whole }.
}
reason-taken-away = { $are_cages ->
    [true] { $count ->
        [one] La jaula de { $clues } suma { $totals }.
       *[other] Las jaulas de { $clues } suman { $totals }.
    }
   *[false] { $count ->
        [one] La regla de { $clues } suma { $totals }.
       *[other] Las reglas de { $clues } suman { $totals }.
    }
}
reason-swapped = En { $names }, unas casillas pueden sustituir a otras que suman lo mismo.
reason-innies = { $count ->
    [one] Solo sobra { $cells },
   *[other] Solo sobran { $cells },
} así que { $sum } = { $whole } - { $made } = { $rest }.
reason-outies = { $count ->
    [one] Eso abarca todas las casillas, y solo sobresale { $cells },
   *[other] Eso abarca todas las casillas, y solo sobresalen { $cells },
} así que { $sum } = { $made } - { $whole } = { $rest }.
reason-innies-and-outies = Eso deja sin cubrir { $inside } y añade { $outside }, de fuera, así que { $sum }.
reason-source-leftover = la regla del { $total } en { $houses } ({ $sum })
reason-run = { $cells } están ligadas de dos en dos, y las que se ven son distintas.
reason-overlap = Mira a la vez { $names }.
reason-neighbours = { $is_sure ->
    [true] { $claim }, así que ninguna de esas vecinas es { $digits }.
   *[false] { $claim }. Sea cual sea, las vecinas siguientes no pueden ser { $digits }.
}
reason-rise = { $end ->
    [lowest] Como poco, sus casillas son { $digits }.
   *[highest] Como mucho, sus casillas son { $digits }.
}
reason-whisper-middle = Ningún número se diferencia de { $digits } en { $gap } o más.
reason-whisper-sides = Sus casillas alternan entre bajas (hasta { $top }) y altas (desde { $bottom }).
    { $is_low ->
    [true] { $cell } es baja
   *[false] { $cell } es alta
}, y eso las decide todas. Bajas: { $lows }. Altas: { $highs }.
reason-link = { $claim }, así que { $cell } no es { $digits }.
reason-link-leaves = { $claim }, así que { $result }.
reason-no-partner = Ningún candidato de { $from } encaja con { $digits } en { $cell }.
reason-trial-short = Con { $entry }, { $count ->
    [1] no quedaría nada para { $cells }.
    [2] { $cells } tendrían que ser las dos { $digits }.
   *[other] { $cells } solo tendrían { $digits } entre todas.
}
reason-run-of = del { $low } al { $high }
reason-renban = { $are_all ->
    [true] Sus { $cells } casillas contienen los números { $runs }.
   *[false] Con los candidatos que quedan, sus { $cells } casillas solo pueden contener los números { $runs }.
}
reason-sandwich = { $count ->
    [0] Para sumar { $total }, tienen que estar juntos.
    [one] Aquí, para sumar { $total } hace falta { $lengths } casilla entre ellos.
   *[other] Aquí, para sumar { $total } hacen falta { $lengths } casillas entre ellos.
}
reason-crusts = { $count ->
    [one] Así que el 1 y el { $size } están en { $places }.
   *[other] Así que el 1 y el { $size } están en una de estas parejas: { $places }.
}
reason-filling = Entonces { $cells } = { $total }, y las casillas de fuera suman { $rest }.
reason-x-sum = Solo puede sumar { $total } si { $claim }.
reason-x-sum-cases = Entonces, { $cases }.
reason-x-sum-case = { $count ->
    [one] tras un { $first }, la casilla siguiente es { $rest }
   *[other] tras un { $first }, las { $cells } casillas siguientes suman { $rest }
}
reason-between-inner = Sus extremos no bajan de { $low } ni pasan de { $high }, así que las casillas de en medio
    no son ni lo uno ni lo otro.
reason-between-ends = Un extremo tiene que ser menor que todas las casillas de en medio, y el otro, mayor.
reason-quadruple = Aquí, { $claims }.
reason-thirds = Así que los grupos se repiten cada tres casillas. Según los candidatos, { $claims }.
reason-thirds-claim = { $count ->
    [one] { $cells } es del grupo { $groups }
   *[other] { $cells } son del grupo { $groups }
}
reason-skyscraper = Un número alto demasiado pronto taparía tantos que no se verían { $count }: { $cell } es
    como mucho { $most }, la siguiente, como mucho uno más, y así sucesivamente.
reason-group = { $count ->
    [one] Su última casilla libre tiene { $digits }.
   *[other] Sus { $cells } casillas libres solo tienen { $digits } entre todas.
}
reason-places = { $claim }.
reason-common-peer = Vaya donde vaya, por { $names }, { $claims }.
reason-locked = Así que { $name } tiene ahí un { $digit }. { $meaning }
reason-locked-sets = Eso solo deja { $sets } para { $cells }.
reason-rival = { $name } pone { $sets } en { $cells }
reason-rivals = No pueden compartir ningún número, porque todo está en { $house }: { $claims }.
reason-blocked = Con { $sets }, al resto no le quedaría nada que encajara.
reason-used-up = Se los repartan como se los repartan, usan { $digits }, así que el resto de { $house } no
    puede.
reason-denied-by = { $claim } (por { $source })
reason-one-link = Parte de esto: { $claim }.
reason-if-end = Si { $end }, entonces { $claim }.
reason-in-arm = Por { $source }, { $claims }.
reason-is-none-of = { $cell } no es { $digits }
reason-impasse = ya no se puede cumplir { $source }
reason-breach-total = { $count ->
    [one] { $entries } suma { $made }
   *[other] { $entries } suman { $made }
}, y { $is_cage ->
    [true] la jaula necesita { $total }
   *[false] la diagonal necesita { $total }
}
reason-breach-balance = { $name } necesita que { $sum }, y aquí salen { $left } y { $right }
reason-breach = { $count ->
    [one] { $entries } incumple { $name }.
   *[other] { $entries } incumplen { $name }.
} { $meaning }
