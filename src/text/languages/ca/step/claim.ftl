claim-is = { $count ->
    [one] { $cells } és { $digit }
   *[other] el‿{ $digit } és a { $cells }
}
claim-is-not = { $count ->
    [one] { $cells } no és { $digit }
   *[other] el‿{ $digit } no és a { $cells }
}
claim-is-either = { $cell } és { $digits }
claim-either = { $first }, o bé { $second }
claim-cell-options = { $cell } ha de ser { $digits }
claim-house-options = el‿{ $digit } de { $house } ha de ser a { $cells }
claim-clash = { $first } i { $second } tenen totes dues un { $digit }, a { $house }
claim-empty-cell = { $cell } es queda sense candidats
claim-empty-house = { $house } es queda sense lloc per a‿el‿{ $digit }
claim-supposing = Suposant que { $assumptions }
