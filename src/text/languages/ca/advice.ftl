advice-several = Aquest sudoku té diverses solucions, així que en algun moment hauràs de triar.
advice-unread = Potser aquest sudoku té una regla que no s'ha entès. Sense aquesta regla no hi ha una única
    solució, així que no es pot comprovar tot el que has fet.
advice-possible = Sí que pot: { $claim }.
advice-possible-in-some = Sí que pot: és així en algunes solucions.
advice-only-search = Se sap per cerca; amb les tècniques en ús no s'ha trobat cap raonament.
advice-unsettled = No s'ha trobat cap pas que ho decideixi.
advice-stuck = Fins aquí no hi ha errors, però les tècniques en ús no arriben més lluny.
advice-unsolvable = Tal com està, aquest sudoku no té solució.
advice-unknown = No se sap: s'ha arribat a un límit abans que a la resposta.
advice-solved = El sudoku està resolt, i sense errors.
advice-mistakes = { $count ->
    [one] Tens un error.
   *[other] Tens { $count } errors.
}
advice-mistakes-in = { $count ->
    [one] Tens un error, a { $cells }.
   *[other] Tens { $count } errors, a { $cells }.
}
advice-wrong-digit = El‿{ $digit } de { $cell } està malament.
advice-breach = Tal com està la graella, { $claim }.
advice-missing-candidate = Has esborrat el candidat { $digit } de { $cell }, però hi va.
advice-undone = { $count ->
    [one] Un cop desfet, aquest és el motiu:
   *[other] Un cop desfets, aquest és el motiu del primer:
}
advice-look-at = Fixa't en { $place }.
advice-look-for = Fixa't en { $place }: { $title }.
advice-look-for-first = { advice-look-for } És el primer dels { $count } passos que calen.
advice-try-it = Fes la prova: posa-l'hi i mira a què t'obliga.
advice-not-yet = Encara no hi ha res senzill que descarti el‿{ $digit } a { $cell }. S'hi arriba amb aquests
    { $count } passos.
advice-noted = Les teves notes ja diuen que { $claims }. És correcte, així que continua des d'aquí.
advice-filled = { $cell } no pot ser { $digit }: és { $other }.
advice-taken = { $cell } no pot ser { $digit }: { $house } ja té el‿{ $digit } a { $other }.
advice-taken-by-clue = { $cell } no pot ser { $digit }: veu el‿{ $digit } de { $other }, per‿{ $name }.
advice-ruled-out = { $cell } no pot ser { $digit }: aquest candidat ja està descartat.
advice-so = Per tant, { $answer }
