cli-report-untested = { $timed_out ->
    [true] { report-untested }
   *[false] { report-untested } --exhaustive lo quita.
}
cli-report-incomplete = { $timed_out ->
    [true] { report-incomplete }
   *[false] { report-incomplete } --exhaustive lo quita.
}
cli-report-redundant = { report-redundant } --minimize quita sin riesgo los datos que sobran.
cli-report-solution-withheld = --show-solution dibuja la solución.
cli-report-ambiguous-unlisted = Las { report-ambiguous-cells } están marcadas con ?, y --json da sus números.
cli-report-long-argument = { report-long-argument } `whydoku explain` muestra por qué falla el sudoku.
cli-report-more-additions = uno de los otros { $count } que da --json
cli-report-likeliest = Las más probables (--json las da todas):
