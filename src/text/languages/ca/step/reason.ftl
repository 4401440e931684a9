reason-look-at = Fixa't en { $name }. { $meaning }
reason-title-in = { $technique } a { $houses }
reason-title-rule-of = Regla del { $each } a { $houses }
reason-ways = En aquest ordre, { $cells } només poden ser { $ways }.
reason-only-if = Provant totes les maneres, això només funciona si { $claims }.
reason-none-of-these = Amb els candidats que queden, cap manera d'aconseguir-ho no fa servir els següents.
reason-no-way = Amb els candidats que queden no es pot aconseguir.
reason-required = { $count ->
    [one] A { $cells } hi ha d'haver un { $digits }, així que no pot anar a cap casella que vegi tots aquests
        llocs.
   *[other] A { $cells } hi ha d'haver { $digits }, així que cap no pot anar a una casella que en vegi tots els
        llocs.
}
reason-required-in-house = A { $cells } hi ha d'haver { $digits }, i això no es pot repetir a la resta de
    { $house }.
reason-times = { $times } x { $cell }
reason-cage = La gàbia de { $first } suma { $total } en { $cells } caselles.
reason-cage-of-one = A‿{ $name } només hi ha una casella.
reason-arrow = A‿{ $name }, el cos suma el mateix que el cercle: { $sum }.
reason-region-sum = Tots els trams de‿{ $name } sumen el mateix, així que { $sum }.
reason-diagonal = A‿{ $name }, { $sum }.
reason-with-filled = Amb { $entries }, queda { $sum }.
reason-combinations = { $are_all ->
    [true] Això només pot ser { $combinations }.
   *[false] Amb els candidats que queden, això només pot ser { $combinations }.
}
reason-range = { $is_fixed ->
    [true] { $sum } és { $least }
   *[false] { $sum } pot anar de‿{ $least } a { $most }
}
reason-ranges = Segons els candidats, { $ranges }.
reason-limits = Per deixar marge a les altres, { $claims }.
reason-at-most = { $count ->
    [one] { $cells } és com a màxim { $limit }
   *[other] { $cells } són com a màxim { $limit }
}
reason-at-least = { $count ->
    [one] { $cells } és com a mínim { $limit }
   *[other] { $cells } són com a mínim { $limit }
}
reason-houses-add-up = { $count ->
    [one] { $houses } suma { $each }.
   *[other] { $houses } sumen { $count } x { $each } = { $whole }.
}
reason-taken-away = { $are_cages ->
    [true] { $count ->
        [one] La gàbia de { $clues } suma { $totals }.
       *[other] Les gàbies de { $clues } sumen { $totals }.
    }
   *[false] { $count ->
        [one] La regla de { $clues } suma { $totals }.
       *[other] Les regles de { $clues } sumen { $totals }.
    }
}
reason-swapped = A‿{ $names }, unes caselles en poden substituir d'altres que sumen el mateix.
reason-innies = { $count ->
    [one] Només sobra { $cells },
   *[other] Només sobren { $cells },
} així que { $sum } = { $whole } - { $made } = { $rest }.
reason-outies = { $count ->
    [one] Això abasta totes les caselles, i només sobresurt { $cells },
   *[other] Això abasta totes les caselles, i només sobresurten { $cells },
} així que { $sum } = { $made } - { $whole } = { $rest }.
reason-innies-and-outies = Això deixa sense cobrir { $inside } i hi afegeix { $outside }, de fora, així que
    { $sum }.
reason-source-leftover = la regla del { $total } a { $houses } ({ $sum })
reason-run = { $cells } estan lligades de dues en dues, i les que es veuen són diferents.
reason-overlap = Mira alhora { $names }.
reason-neighbours = { $is_sure ->
    [true] { $claim }, així que cap d'aquestes veïnes no és { $digits }.
   *[false] { $claim }. Sigui quin sigui, les veïnes següents no poden ser { $digits }.
}
reason-rise = { $end ->
    [lowest] Com a mínim, les seves caselles són { $digits }.
   *[highest] Com a màxim, les seves caselles són { $digits }.
}
reason-whisper-middle = Cap número no es diferencia de‿{ $digits } en { $gap } o més.
reason-whisper-sides = Les seves caselles alternen entre baixes (fins a { $top }) i altes (des de‿{ $bottom }).
    { $is_low ->
    [true] { $cell } és baixa
   *[false] { $cell } és alta
}, i això les decideix totes. Baixes: { $lows }. Altes: { $highs }.
reason-link = { $claim }, així que { $cell } no és { $digits }.
reason-link-leaves = { $claim }, així que { $result }.
reason-no-partner = Cap candidat de { $from } no encaixa amb { $digits } a { $cell }.
reason-trial-short = Amb { $entry }, { $count ->
    [1] no quedaria res per a { $cells }.
    [2] { $cells } haurien de ser totes dues { $digits }.
   *[other] { $cells } només tindrien { $digits } entre totes.
}
reason-run-of = de‿el‿{ $low } a‿el‿{ $high }
reason-renban = { $are_all ->
    [true] Les seves { $cells } caselles contenen els números { $runs }.
   *[false] Amb els candidats que queden, les seves { $cells } caselles només poden contenir els números
        { $runs }.
}
reason-sandwich = { $count ->
    [0] Per sumar { $total }, han d'anar de costat.
    [one] Aquí, per sumar { $total } cal { $lengths } casella entremig.
   *[other] Aquí, per sumar { $total } calen { $lengths } caselles entremig.
}
reason-crusts = { $count ->
    [one] Així doncs, l'1 i el‿{ $size } són a { $places }.
   *[other] Així doncs, l'1 i el‿{ $size } són en una d'aquestes parelles: { $places }.
}
reason-filling = Llavors { $cells } = { $total }, i les caselles de fora sumen { $rest }.
reason-x-sum = Només pot sumar { $total } si { $claim }.
reason-x-sum-cases = Llavors, { $cases }.
reason-x-sum-case = { $count ->
    [one] després d'un { $first }, la casella següent és { $rest }
   *[other] després d'un { $first }, les { $cells } caselles següents sumen { $rest }
}
reason-between-inner = Els seus extrems no baixen de‿{ $low } ni passen de‿{ $high }, així que les caselles del
    mig no són ni una cosa ni l'altra.
reason-between-ends = Un extrem ha de ser més petit que totes les caselles del mig, i l'altre, més gran.
reason-quadruple = Aquí, { $claims }.
reason-thirds = Així doncs, els grups es repeteixen cada tres caselles. Segons els candidats, { $claims }.
reason-thirds-claim = { $count ->
    [one] { $cells } és del grup { $groups }
   *[other] { $cells } són del grup { $groups }
}
reason-skyscraper = Un número alt massa aviat en taparia tants que no se'n veurien { $count }: { $cell } és com
    a màxim { $most }, la següent, com a màxim un més, i així successivament.
reason-group = { $count ->
    [one] La seva última casella lliure té { $digits }.
   *[other] Les seves { $cells } caselles lliures només tenen { $digits } entre totes.
}
reason-places = { $claim }.
reason-common-peer = Vagi on vagi, per‿{ $names }, { $claims }.
reason-locked = Així doncs, { $name } hi té un { $digit }. { $meaning }
reason-locked-sets = Això només deixa { $sets } per a { $cells }.
reason-rival = { $name } posa { $sets } a { $cells }
reason-rivals = No poden compartir cap número, perquè tot és a { $house }: { $claims }.
reason-blocked = Amb { $sets }, a la resta no li quedaria res que hi encaixés.
reason-used-up = Se'ls reparteixin com se'ls reparteixin, fan servir { $digits }, així que la resta de
    { $house } no pot.
reason-denied-by = { $claim } (per‿{ $source })
reason-one-link = Parteix d'això: { $claim }.
reason-if-end = Si { $end }, llavors { $claim }.
reason-in-arm = Per‿{ $source }, { $claims }.
reason-is-none-of = { $cell } no és { $digits }
reason-impasse = ja no es pot complir { $source }
reason-breach-total = { $count ->
    [one] { $entries } suma { $made }
   *[other] { $entries } sumen { $made }
}, i { $is_cage ->
    [true] la gàbia necessita { $total }
   *[false] la diagonal necessita { $total }
}
reason-breach-balance = { $name } necessita que { $sum }, i aquí surten { $left } i { $right }
reason-breach = { $count ->
    [one] { $entries } incompleix { $name }.
   *[other] { $entries } incompleixen { $name }.
} { $meaning }
