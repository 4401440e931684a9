explaining-one-puzzle = --html i --svg admeten un sol sudoku: tria'l amb --pick N
explaining-html-has-every-step = --html escriu tots els passos; per obrir-lo en un, afegeix #step-N a l'adreça
explaining-no-such-step = el pas { $number } no existeix: aquesta resolució en té { $steps }
