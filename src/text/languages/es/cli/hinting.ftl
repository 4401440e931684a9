hinting-outside = { $cell } está fuera de esta cuadrícula de { $size }x{ $size }
hinting-no-claim = --why-not: se esperaba una casilla y un número, como f3c7=4, pero hay { $found }
hinting-no-symbol = --why-not: { $found } no está entre { $symbols }
hinting-more = Para saber más, usa --detail { $detail }.
hinting-own-digits = Si algunos de estos números son tuyos, indica el sudoku original con --givens y se
    encontrará el que está mal.
hinting-found = { $technique }. Casos encontrados: { $count }.
hinting-found-barred = { hinting-found } Necesita un sudoku con una única solución, y no está demostrado que
    este lo sea.
hinting-found-after-mistake = Tienes un error, así que cualquier paso desde aquí puede ser falso. `whydoku hint` lo encuentra.
hinting-found-more = Esos son los { $told } más sencillos. Para ver el resto ({ $rest }), usa --all-steps o
    --json.
