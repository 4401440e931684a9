exercise-no-input = no has donat cap sudoku: indica un fitxer, o demana'n de nous, per exemple amb -n 4 --level
    easy
exercise-input-and-recipe = indica una entrada o les opcions que creen sudokus nous, però no totes dues coses
exercise-input-ignored = les opcions demanen sudokus nous, així que no es llegeix l'entrada estàndard; per
    imprimir els que hi arriben, treu -n i les altres opcions que creen sudokus
exercise-none = no hi ha sudokus per imprimir
exercise-too-many = el límit per fitxer és de { $most } sudokus
exercise-only-givens = només s'imprimeixen les dades, sense el que ja estava fet
exercise-no-key = { $fault ->
    [multiple] el sudoku { $number } té diverses solucions, així que no té solucionari ni pas clau
    [none] el sudoku { $number } no té solució, així que no té solucionari ni pas clau
   *[unknown] el sudoku { $number } no s'ha resolt dins el límit, així que no té solucionari ni pas clau
}; `whydoku check` en dona més detalls
exercise-no-level = { $fault ->
    [multiple] el sudoku { $number } té diverses solucions, així que no té nivell
    [none] el sudoku { $number } no té solució, així que no té nivell
   *[unknown] el sudoku { $number } no s'ha resolt dins el límit, així que no té nivell
}; `whydoku check` en dona més detalls
