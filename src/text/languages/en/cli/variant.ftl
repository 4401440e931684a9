cli-variant-title-diagonals = the title speaks of diagonals, which count only with --diagonal
cli-variant-title-windoku = the title speaks of a Windoku, whose windows count only with --windoku
