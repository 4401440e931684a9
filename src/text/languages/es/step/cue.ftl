cue-few-digits = { $count ->
    [one] { $cell } solo tiene un candidato, { $digits }
    [2] { $cell } solo tiene dos candidatos, { $digits }
    [3] { $cell } solo tiene tres candidatos, { $digits }
   *[other] { $cell } tiene { $spelled } candidatos, { $digits }
}
cue-few-places = { $count ->
    [one] { $house } solo tiene un sitio para el { $digit }
    [2] { $house } solo tiene dos sitios para el { $digit }
    [3] { $house } solo tiene tres sitios para el { $digit }
   *[other] { $house } tiene { $spelled } sitios para el { $digit }
}
cue-start = { $claim }, así que empieza por ahí.
cue-chain-of-pairs = { $claim }, y lleva a más casillas que solo tienen dos.
cue-try-one = { $claim }, así que prueba uno.
cue-try-each = { $claim }, así que pruébalos uno a uno.
cue-try-each-place = { $claim }, { $cells }, así que pruébalos uno a uno.
cue-settles = { $claim }, y { $trial } lo decidiría, así que pruébalo.
cue-groups = Los sitios del { $digit } en { $house } forman solo dos grupos, así que empieza por ahí.
cue-set = Las { $spelled } casillas { $cells } solo admiten { $digits }, así que empieza por ahí.
cue-deadly = { $cells } { $shape ->
    [rectangle] son las esquinas de un rectángulo
   *[loop] forman un bucle
}{ $count ->
    [0] .
    [one] , y una de ellas solo puede ser { $digits }.
   *[other] , y { $spelled } de ellas solo pueden ser { $digits }.
}
