cli-read-lone-list = { read-lone-list }; si es una nota, indica --marks notes
cli-read-too-few-symbols = { read-too-few-symbols }; indícalos todos, en orden, con --symbols
cli-read-declared-symbols = --symbols: { $fault }
cli-read-no-boxes = { $fault }; indica --regions, o --box 1x{ $size } para un cuadrado latino
cli-read-uneven-bars = { read-uneven-bars }; si dibujan un sudoku irregular, da su mapa con --regions
cli-read-declared-map = --regions necesita una etiqueta por casilla: { $fault }
cli-read-layout-misfit = --{ $option } es para una cuadrícula de { $other }x{ $other }, pero esta es de
    { $size }x{ $size }
cli-read-one-or-several = no se distingue si es una cuadrícula de { $size }x{ $size } o varias de
    { $small }x{ $small } una al lado de otra; indica --box { $boxes } para lo primero, o --box { $small_boxes }
    para lo segundo
