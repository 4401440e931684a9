cue-few-digits = { $count ->
    [one] { $cell } només té un candidat, { $digits }
    [2] { $cell } només té dos candidats, { $digits }
    [3] { $cell } només té tres candidats, { $digits }
   *[other] { $cell } té { $spelled } candidats, { $digits }
}
cue-few-places = { $count ->
    [one] { $house } només té un lloc per a‿el‿{ $digit }
    [2] { $house } només té dos llocs per a‿el‿{ $digit }
    [3] { $house } només té tres llocs per a‿el‿{ $digit }
   *[other] { $house } té { $spelled } llocs per a‿el‿{ $digit }
}
cue-start = { $claim }, així que comença per aquí.
cue-chain-of-pairs = { $claim }, i porta a més caselles que només en tenen dos.
cue-try-one = { $claim }, així que prova'n un.
cue-try-each = { $claim }, així que prova'ls un per un.
cue-try-each-place = { $claim }, { $cells }, així que prova'ls un per un.
cue-settles = { $claim }, i { $trial } ho decidiria, així que prova-ho.
cue-groups = Els llocs de‿el‿{ $digit } a { $house } formen només dos grups, així que comença per aquí.
cue-set = Les { $spelled } caselles { $cells } només admeten { $digits }, així que comença per aquí.
cue-deadly = { $cells } { $shape ->
    [rectangle] són les cantonades d'un rectangle
   *[loop] formen un bucle
}{ $count ->
    [0] .
    [one] , i una d'elles només pot ser { $digits }.
   *[other] , i { $spelled } d'elles només poden ser { $digits }.
}
