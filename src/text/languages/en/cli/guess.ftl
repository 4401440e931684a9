cli-guess-two-blanks = { guess-two-blanks }; --symbols can make 0 a symbol
cli-guess-alphabet = { guess-alphabet }; --symbols sets another
cli-guess-alphabet-with-zero = { guess-alphabet-with-zero }; --symbols sets another
cli-guess-last-symbol = { guess-last-symbol }; --symbols names it
cli-guess-lists = { guess-lists } (--marks { $kind })
cli-guess-boxes = { guess-boxes }; --box { $width }x{ $height } makes them tall
cli-guess-layout-overruled = --{ $option } takes the place of the input's own layout
