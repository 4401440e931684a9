web-too-large = És massa gran. El límit és de 4 MiB.
web-bad-request = No s'ha pogut entendre: { $fault }.
web-outside = Això és fora de la graella de { $size }x{ $size }.
web-no-puzzle = Aquí no hi ha cap sudoku.
web-picture = En aquesta imatge, { $fault }.
web-note = Nota: { $note }.
web-first-of-several = Aquest és el primer de diversos sudokus.
web-several-solutions = Aquest sudoku té diverses solucions. Si l'has copiat tu, potser hi falta una dada.
web-no-solution = Aquest sudoku no té solució. Si l'has copiat tu, potser hi ha una dada equivocada.
web-unread = Això no s'ha entès, i pot ser una regla: { $unread }. El que es diu aquí val per a les altres
    regles.
web-clash = Els números marcats amb ! són incompatibles.
web-watch = { $count ->
    [0] No queda res per fer.
    [one] Es resol en 1 pas.
   *[other] Es resol en { $count } passos.
} f1c2 és la casella de la fila 1, columna 2.
web-sketch = Les regions no estan acabades
web-sketch-why = Cadascuna necessita { $size } caselles. Les que en tenen més o menys mostren quantes.
web-cell-given = dada { $digit }
web-cell-empty = { $count ->
    [0] buida
   *[other] notes { $marks }
}
web-cell-tint = color { $number }
web-cell-doubtful = potser mal llegida
web-cell-fault = amb error
web-cell-ambiguous = canvia segons la solució
web-no-drill = No s'ha trobat cap exercici per a això.
web-bad-progress = El progrés no s'està desant: { $fault }.
web-score = { $standing }: { $successes } de‿{ $tries } bé, { $hints ->
    [one] 1 pista
   *[other] { $hints } pistes
}, { $last }
web-bad-link = Aquest enllaç està malmès o tallat. Torna'l a demanar.
web-newer-link = Aquest enllaç necessita un whydoku més recent.
web-count = Una tasca té d'1 a { $most } exercicis.
web-improper = No consta que el sudoku { $number } tingui una única solució, així que no es pot posar de deures.
web-drill-name = { $technique }, exercici { $number }
web-report-done = Acabats: { $done } de‿{ $count }
web-report-unopened = { $name }: sense començar
web-report-item = { $is_done ->
    [true] { $name }: acabat en { $time }.
   *[false] { $name }: sense acabar després de { $time }.
} Pistes: { $hints }. Errors: { $mistakes }.
web-report-trust = Aquest informe es basa en la confiança: s'ha fet al dispositiu de l'alumne.
