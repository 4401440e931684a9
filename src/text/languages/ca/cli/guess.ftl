cli-guess-two-blanks = { guess-two-blanks }; amb --symbols, 0 pot ser un símbol
cli-guess-alphabet = { guess-alphabet }; --symbols n'indica uns altres
cli-guess-alphabet-with-zero = { guess-alphabet-with-zero }; --symbols n'indica uns altres
cli-guess-last-symbol = { guess-last-symbol }; --symbols indica quin és
cli-guess-lists = { guess-lists } (--marks { $kind })
cli-guess-boxes = { guess-boxes }; amb --box { $width }x{ $height } són verticals
cli-guess-layout-overruled = --{ $option } substitueix la disposició que porta l'entrada
