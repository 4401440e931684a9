deduction-unique = Aquest sudoku té una única solució.
deduction-multiple = Aquest sudoku té diverses solucions, així que no es pot acabar només raonant.
deduction-none = Aquest sudoku no té solució. Els passos següents mostren per què.
deduction-unknown = No se sap quantes solucions té aquest sudoku: abans s'ha arribat a un límit.
deduction-unread = Això és amb les regles que s'han llegit. Potser en té una altra que no s'ha entès.
deduction-dead-end = Però en el que ja està fet hi ha un error, i no porta enlloc.
deduction-terms = f1c2 és la casella de la fila 1, columna 2. Una unitat és una { $kinds }: conté cada número
    una vegada. Les caselles que comparteixen una unitat es veuen entre elles. Els candidats d'una casella són
    els números que encara hi poden anar.
deduction-solutions = { $count } { $count ->
    [one] solució
   *[other] solucions
}
deduction-solution-limit = S'ha aturat al límit de‿{ deduction-solutions }; n'hi pot haver més. Les trobades
    fins ara, per ordre:
deduction-work-limit = S'ha aturat al límit de { $steps } passos sense cap solució nova, després de trobar
    { deduction-solutions }. La resta no se sap.
deduction-time-limit = S'ha aturat al límit de temps, després de trobar { deduction-solutions }. La resta no se
    sap.
deduction-found = { $count ->
    [0] No hi ha solució.
    [one] Solució:
   *[other] { $count } solucions, per ordre:
}
deduction-solution = Solució { $number }:
deduction-summary-label = Resum:
deduction-summary = { $steps } { $steps ->
    [one] pas
   *[other] passos
}, { $branches } { $branches ->
    [one] bifurcació
   *[other] bifurcacions
}, profunditat { $depth }.
deduction-key = El pas clau és el‿{ $number }.
deduction-more = { $has_folded ->
    [true] Alguns passos estan resumits.
   *[false] Tots els passos estan explicats del tot.
}
