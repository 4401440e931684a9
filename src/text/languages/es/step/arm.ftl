arm-trial-title = Una prueba corta
arm-trial = Haz la prueba.
arm-suppose = Supón que { $claim }.
arm-suppose-aside = Aparte, supón que { $claim }.
arm-then = Entonces { $claim }.
arm-with = Con { $causes }, { $claim }.
arm-earlier-removals = lo descartado más arriba
arm-only-digit = { $cell } solo puede ser { $digit }
arm-only-place = el { $digit } de { $house } solo puede ir en { $cell }
arm-refutation-gist = Supón que { $claim }. Tras { $moves } { $moves ->
    [one] jugada obligada
   *[other] jugadas obligadas
}{ $trials ->
    [0] { "" }
    [one] { " " }y { $trials } prueba aparte
   *[other] { " " }y { $trials } pruebas aparte
}, { $contradiction }.
arm-cases-gist = Todos los casos descartan { $targets }: { $outcomes }.
arm-outcome = { $moves ->
    [0] { $last } lo hace de inmediato
    [one] { $assumed } obliga a { $last } en { $moves } jugada
   *[other] { $assumed } obliga a { $last } en { $moves } jugadas
}
arm-every-case = En todos los casos, { $claims }.
