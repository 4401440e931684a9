hinting-outside = { $cell } és fora d'aquesta graella de { $size }x{ $size }
hinting-no-claim = --why-not: s'esperava una casella i un número, com ara f3c7=4, però hi ha { $found }
hinting-no-symbol = --why-not: { $found } no és entre { $symbols }
hinting-more = Per saber-ne més, fes servir --detail { $detail }.
hinting-own-digits = Si alguns d'aquests números són teus, indica el sudoku original amb --givens i es trobarà
    el que està malament.
hinting-found = { $technique }. Casos trobats: { $count }.
hinting-found-barred = { hinting-found } Necessita un sudoku amb una única solució, i no està demostrat que
    aquest ho sigui.
hinting-found-after-mistake = Tens un error, així que qualsevol pas des d'aquí pot ser fals. `whydoku hint` el troba.
hinting-found-more = Aquests són els { $told } més senzills. Per veure la resta ({ $rest }), fes servir
    --all-steps o --json.
