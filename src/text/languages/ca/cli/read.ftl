cli-read-lone-list = { read-lone-list }; si és una nota, indica --marks notes
cli-read-too-few-symbols = { read-too-few-symbols }; indica'ls tots, en ordre, amb --symbols
cli-read-declared-symbols = --symbols: { $fault }
cli-read-no-boxes = { $fault }; indica --regions, o --box 1x{ $size } per a un quadrat llatí
cli-read-uneven-bars = { read-uneven-bars }; si dibuixen un sudoku irregular, dona'n el mapa amb --regions
cli-read-declared-map = --regions necessita una etiqueta per casella: { $fault }
cli-read-layout-misfit = --{ $option } és per a una graella de { $other }x{ $other }, però aquesta és de
    { $size }x{ $size }
cli-read-one-or-several = no es distingeix si és una graella de { $size }x{ $size } o diverses de
    { $small }x{ $small } de costat; indica --box { $boxes } per al primer cas, o --box { $small_boxes } per al
    segon
