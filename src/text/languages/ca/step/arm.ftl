arm-trial-title = Una prova curta
arm-trial = Fes la prova.
arm-suppose = Suposa que { $claim }.
arm-suppose-aside = A part, suposa que { $claim }.
arm-then = Llavors { $claim }.
arm-with = Amb { $causes }, { $claim }.
arm-earlier-removals = el que s'ha descartat més amunt
arm-only-digit = { $cell } només pot ser { $digit }
arm-only-place = el‿{ $digit } de { $house } només pot anar a { $cell }
arm-refutation-gist = Suposa que { $claim }. Després de‿{ $moves } { $moves ->
    [one] jugada obligada
   *[other] jugades obligades
}{ $trials ->
    [0] { "" }
    [one] { " " }i { $trials } prova a part
   *[other] { " " }i { $trials } proves a part
}, { $contradiction }.
arm-cases-gist = Tots els casos descarten { $targets }: { $outcomes }.
arm-outcome = { $moves ->
    [0] { $last } ho fa de seguida
    [one] { $assumed } obliga a { $last } en { $moves } jugada
   *[other] { $assumed } obliga a { $last } en { $moves } jugades
}
arm-every-case = En tots els casos, { $claims }.
