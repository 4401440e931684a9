claim-is = { $count ->
    [one] { $cells } es { $digit }
   *[other] el { $digit } está en { $cells }
}
claim-is-not = { $count ->
    [one] { $cells } no es { $digit }
   *[other] el { $digit } no está en { $cells }
}
claim-is-either = { $cell } es { $digits }
claim-either = { $first }, o bien { $second }
claim-cell-options = { $cell } tiene que ser { $digits }
claim-house-options = el { $digit } de { $house } tiene que estar en { $cells }
claim-clash = { $first } y { $second } tienen las dos un { $digit }, en { $house }
claim-empty-cell = { $cell } se queda sin candidatos
claim-empty-house = { $house } se queda sin sitio para el { $digit }
claim-supposing = Suponiendo que { $assumptions }
