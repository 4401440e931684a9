cli-report-untested = { $timed_out ->
    [true] { report-untested }
   *[false] { report-untested } --exhaustive el treu.
}
cli-report-incomplete = { $timed_out ->
    [true] { report-incomplete }
   *[false] { report-incomplete } --exhaustive el treu.
}
cli-report-redundant = { report-redundant } --minimize treu sense risc les dades que sobren.
cli-report-solution-withheld = --show-solution dibuixa la solució.
cli-report-ambiguous-unlisted = Les { report-ambiguous-cells } estan marcades amb ?, i --json en dona els
    números.
cli-report-long-argument = { report-long-argument } `whydoku explain` mostra per què falla el sudoku.
cli-report-more-additions = una de les altres { $count } que dona --json
cli-report-likeliest = Les més probables (--json les dona totes):
