board-size = una graella de { $size }x{ $size } és fora del límit: les mides van de { $least } a { $most }
board-no-boxes = una graella de { $size }x{ $size } no es pot dividir en caixes
board-cell-count = s'esperaven { $expected } caselles, però n'hi ha { $found }
board-not-square = { $count } caselles no formen un quadrat
board-region-count = una graella de { $size }x{ $size } necessita { $size } regions, però el mapa en té
    { $found }
board-region-size = la regió de { $cell } té { $found } caselles, però cadascuna en necessita { $size }
board-extra-house = una unitat extra necessita { $size } caselles diferents, totes dins la graella
board-too-many-houses = una graella pot tenir com a màxim { $most } unitats extra
board-no-windows = el windoku necessita una graella de 4x4, 9x9, 16x16 o 25x25, no de { $size }x{ $size }
board-digit-range = { $cell } té un número més gran que { $size }
board-placed-over-given = { $cell } té alhora una dada i un altre número diferent
board-symbol-count = una graella de { $size }x{ $size } necessita { $size } símbols, no { $found }
board-repeated-symbol = el símbol { $symbol } surt dues vegades a la llista
board-invisible-symbol = { $symbol } no pot ser un símbol: s'ha de veure i no pot dur espais
board-cell-name = s'esperava una casella, com ara f3c7, però hi ha { $found }
board-no-such-cell = les files i les columnes van d'1 a { $most }, així que { $cell } no existeix
board-no-such-digit = s'esperava un número de l'1 a‿el‿{ $most }, no { $found }
