generate-gave-up = no s'ha trobat cap sudoku així dins el límit; pot ser molt rar o impossible, així que prova
    una altra llavor o demana menys
generate-impossible = cap sudoku no pot complir el que demanes: { $why }
generate-other-level = amb { $technique }, el nivell d'un sudoku és { $level }, no { $wanted }
generate-no-technique = cap de les tècniques permeses no és de nivell { $level }
generate-needs-jigsaw = la llei dels sobrants necessita un sudoku irregular
generate-off-the-scale = les puntuacions van d'1.0 a 12, més o menys, i la més baixa es posa primer
generate-no-minutes = els minuts han d'anar de menys a més i acabar per sobre de 0
generate-too-many-clues = un sudoku de { $size }x{ $size } té com a màxim { $most } dades
generate-too-large-for-minimal = només es pot demostrar que un sudoku és mínim fins a { $size }x{ $size }
generate-symbol-count = una graella de { $size }x{ $size } necessita { $size } símbols
generate-needs-variant = { $technique } necessita les regles d'una variant
generate-killer-with-givens = un killer no té dades; `cage` barreja gàbies i dades
generate-beginner-too-large = un sudoku per a principiants és com a màxim de { $size }x{ $size }
generate-beginner-too-hard = un sudoku per a principiants és fàcil, té dades de sobres i no és una variant
