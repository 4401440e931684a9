cli-variant-title-diagonals = el título habla de diagonales, que solo cuentan con --diagonal
cli-variant-title-windoku = el título habla de un windoku, cuyas ventanas solo cuentan con --windoku
