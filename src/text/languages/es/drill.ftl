drill-find = { $places ->
    [true] { $technique }: busca un caso y di qué coloca.
   *[false] { $technique }: busca un caso y di qué quita.
}
drill-find-any = Busca la forma más fácil de seguir y di qué coloca o qué quita.
drill-right = Correcto.
drill-no-claim = Indica una casilla y un número: f1c2=5 lo coloca y f1c2-5 lo quita.
drill-removal-words = no quit elimin descart borr
drill-outside = { $cell } está fuera de la cuadrícula de { $size }x{ $size }.
drill-no-digit = En esta cuadrícula no existe el { $digit }.
drill-filled = { $cell } ya está llena.
drill-no-candidate = El { $digit } ya está descartado en { $cell }.
drill-false = No: en la solución, { $cell } no es { $digit }.
drill-true = No: en la solución, { $cell } es { $digit }, así que nada puede quitarlo.
drill-other-effect = { $is_placed ->
    [true] Es verdad, pero la técnica «{ $technique }» solo quita candidatos. Di cuáles.
   *[false] Es verdad, pero la técnica «{ $technique }» coloca un número. Di cuál.
}
drill-placed-unshown = { $is_named ->
    [true] Es verdad que { $cell } es { $digit }, pero aquí no se deduce con la técnica «{ $technique }».
   *[false] Es verdad que { $cell } es { $digit }, pero no se deduce con el paso más fácil.
}
drill-removed-unshown = { $is_named ->
    [true] Es verdad que { $cell } no es { $digit }, pero aquí no se deduce con la técnica «{ $technique }».
   *[false] Es verdad que { $cell } no es { $digit }, pero no se deduce con el paso más fácil.
}
