drill-find = { $places ->
    [true] { $technique }: busca'n un cas i digues què col·loca.
   *[false] { $technique }: busca'n un cas i digues què treu.
}
drill-find-any = Busca la manera més fàcil de continuar i digues què col·loca o què treu.
drill-right = Correcte.
drill-no-claim = Indica una casella i un número: f1c2=5 el col·loca i f1c2-5 el treu.
drill-removal-words = no treu trec elimin descart esborr
drill-outside = { $cell } és fora de la graella de { $size }x{ $size }.
drill-no-digit = En aquesta graella no existeix el‿{ $digit }.
drill-filled = { $cell } ja és plena.
drill-no-candidate = El‿{ $digit } ja està descartat a { $cell }.
drill-false = No: a la solució, { $cell } no és { $digit }.
drill-true = No: a la solució, { $cell } és { $digit }, així que res no el pot treure.
drill-other-effect = { $is_placed ->
    [true] És cert, però la tècnica «{ $technique }» només treu candidats. Digues quins.
   *[false] És cert, però la tècnica «{ $technique }» col·loca un número. Digues quin.
}
drill-placed-unshown = { $is_named ->
    [true] És cert que { $cell } és { $digit }, però aquí no es dedueix amb la tècnica «{ $technique }».
   *[false] És cert que { $cell } és { $digit }, però no es dedueix amb el pas més fàcil.
}
drill-removed-unshown = { $is_named ->
    [true] És cert que { $cell } no és { $digit }, però aquí no es dedueix amb la tècnica «{ $technique }».
   *[false] És cert que { $cell } no és { $digit }, però no es dedueix amb el pas més fàcil.
}
