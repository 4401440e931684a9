# How the language writes. Each must stay on one line.

grammar-language = English
# The first letters of "row" and "column", as in r3c7.
grammar-row-letter = r
grammar-column-letter = c
grammar-decimal = { $whole }.{ $fraction }
grammar-quoted = "{ $text }"
# A tie between two words, as in de‿{ $name }, is a space unless they are listed here: de el > del, a el > al
grammar-contractions = -
