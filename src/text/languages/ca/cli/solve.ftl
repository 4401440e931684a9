solve-clash = les dades són incompatibles: { $clash }
solve-cut = la llista s'ha tallat a { $listed }; hi ha més solucions (--limit 0 les dona totes)
solve-unknown = s'ha arribat a un límit de temps o de feina, així que la resta de la llista no se sap
solve-sum-needs-decimals = --euler-sum necessita xifres decimals: una graella de 9x9 o més petita
solve-sum-takes-in = la suma inclou { $found } solucions d'aquest sudoku
