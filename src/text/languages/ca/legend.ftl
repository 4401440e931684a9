legend-sign = { $kind ->
    [cage] cada gàbia porta la suma sobre la primera casella
    [white-dot] o punt blanc
    [black-dot] * punt negre
    [x] X suma 10
    [v] V suma 5
   *[greater-than] < > ^ v assenyalen el número més petit
}
legend-capitals = Una majúscula marca un bulb o un cercle.
legend-walls = # = vores de caixa; | - vores de gàbia; ' . vora de caixa dins una gàbia
legend-badge = { $kind ->
    [whisper] W
    [renban] R
    [palindrome] P
    [region-sum] S
    [entropic] E
   *[modular] M
}
legend-badged = { $badge }: { $meaning }
legend-circled = En un cercle: { $meaning }
legend-squared = En un quadrat: { $meaning }
