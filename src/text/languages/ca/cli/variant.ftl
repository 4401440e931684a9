cli-variant-title-diagonals = el títol parla de diagonals, que només compten amb --diagonal
cli-variant-title-windoku = el títol parla d'un windoku, però les finestres només compten amb --windoku
