cli-guess-two-blanks = { guess-two-blanks }; con --symbols, 0 puede ser un símbolo
cli-guess-alphabet = { guess-alphabet }; --symbols indica otros
cli-guess-alphabet-with-zero = { guess-alphabet-with-zero }; --symbols indica otros
cli-guess-last-symbol = { guess-last-symbol }; --symbols indica cuál es
cli-guess-lists = { guess-lists } (--marks { $kind })
cli-guess-boxes = { guess-boxes }; con --box { $width }x{ $height } son verticales
cli-guess-layout-overruled = --{ $option } sustituye a la disposición que trae la entrada
