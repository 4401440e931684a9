legend-sign = { $kind ->
    [cage] cada jaula lleva su suma sobre la primera casilla
    [white-dot] o punto blanco
    [black-dot] * punto negro
    [x] X suma 10
    [v] V suma 5
   *[greater-than] < > ^ v señalan el número menor
}
legend-capitals = Una mayúscula marca un bulbo o un círculo.
legend-walls = # = bordes de caja; | - bordes de jaula; ' . borde de caja dentro de una jaula
legend-badge = { $kind ->
    [whisper] W
    [renban] R
    [palindrome] P
    [region-sum] S
    [entropic] E
   *[modular] M
}
legend-badged = { $badge }: { $meaning }
legend-circled = En un círculo: { $meaning }
legend-squared = En un cuadrado: { $meaning }
