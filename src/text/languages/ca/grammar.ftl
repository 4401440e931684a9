# Glossari: fila, columna, caixa, casella, candidat; número (digit), unitat (house), graella (grid),
# dada (given), pista (hint), regla (a variant's clue), gàbia (cage), notes (pencil marks), sudoku (puzzle).

grammar-language = Català
grammar-row-letter = f
grammar-column-letter = c
grammar-decimal = { $whole },{ $fraction }
grammar-quoted = «{ $text }»
grammar-contractions = de el > del, a el > al, per el > pel, el 1 > l'1, el 11 > l'11, de 1 > d'1, de 11 > d'11
