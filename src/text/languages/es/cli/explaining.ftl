explaining-one-puzzle = --html y --svg admiten un solo sudoku: elígelo con --pick N
explaining-html-has-every-step = --html escribe todos los pasos; para abrirlo en uno, añade #step-N a su dirección
explaining-no-such-step = no existe el paso { $number }: esta resolución tiene { $steps }
