color-one-digit = Quan una unitat només tingui dos llocs per a‿el‿{ $digit }, pinta'ls de colors oposats.
color-all-digits = Quan una unitat només tingui dos llocs per a un número, o una casella només dos candidats,
    pinta'ls de colors oposats.
color-link-in-cell = { $cell } és { $first } ({ $first_color }) o { $second } ({ $second_color }).
color-link-in-house = El‿{ $digit } de { $house } és a { $first } ({ $first_color }) o a { $second }
    ({ $second_color }).
color-two = El color A és { $a }; el B, { $b }.
color-four = El color A és { $a }; el B, { $b }; el C, { $c }; el D, { $d }.
color-two-meaning = Un color és tot cert, i l'altre, tot fals.
color-four-meaning = D'A i B, l'un és tot cert i l'altre tot fals, i el mateix passa amb C i D.
color-clash = { $candidates } no poden ser certs alhora
color-wrap = El fals ha de ser A: { $clash }.
color-wrap-empties = El fals ha de ser A: entre tots deixarien { $cell } sense candidats.
color-clashes-with-both = A ha de ser fals, perquè xoca tant amb C ({ $with_c }) com amb D ({ $with_d }).
color-wing = A i C xoquen ({ $clash }), així que B o D és cert.
color-sees-both = { $target } veu tant { $first } ({ $first_color }) com { $second } ({ $second_color })
color-conflicts-with-both = { $target } xoca tant amb { $first } ({ $first_color }) com amb { $second }
    ({ $second_color })
color-remote-pair = { $cells } només poden ser { $digits }, i les que es veuen han de ser diferents.
color-remote-groups = Així doncs, un número és a { $first }, i l'altre, a { $second }.
color-remote-so = { $cells } { $count ->
    [one] veu una casella de cada grup, així que no pot
   *[other] veuen una casella de cada grup, així que no poden
} ser { $digits }.
