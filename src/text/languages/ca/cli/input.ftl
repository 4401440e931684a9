input-none = no has donat cap sudoku: indica un fitxer, enganxa el sudoku entre cometes després de l'ordre o
    escriu-lo amb `whydoku play --edit`
input-pick-beyond = --pick { $pick }: l'entrada només en té { $found }
input-no-cells = la graella no té caselles
input-tall-boxes = no hi ha solució amb caixes horitzontals ({ $height }x{ $width }), però sí amb verticals:
    prova amb --box { $width }x{ $height }
input-givens-empty = no conté cap sudoku
input-givens-several = ha de contenir un sol sudoku
input-givens-unlike = --givens té una altra mida o uns altres símbols que la posició; --symbols els fixa per a tots dos
input-givens-misfit = la posició no encaixa amb --givens
