# Glosario: fila, columna, caja, casilla, candidato; número (digit), unidad (house), cuadrícula (grid),
# dato (given), pista (hint), regla (a variant's clue), jaula (cage), notas (pencil marks), sudoku (puzzle).

grammar-language = Español
grammar-row-letter = f
grammar-column-letter = c
grammar-decimal = { $whole },{ $fraction }
grammar-quoted = «{ $text }»
grammar-contractions = de el > del, a el > al, o 8 > u 8, o 11 > u 11, o O > u O, y I > e I
