input-none = no has dado ningún sudoku: indica un archivo, pega el sudoku entre comillas tras la orden o
    escríbelo con `whydoku play --edit`
input-pick-beyond = --pick { $pick }: la entrada solo tiene { $found }
input-no-cells = la cuadrícula no tiene casillas
input-tall-boxes = no hay solución con cajas horizontales ({ $height }x{ $width }), pero sí con verticales:
    prueba con --box { $width }x{ $height }
input-givens-empty = no contiene ningún sudoku
input-givens-several = tiene que contener un solo sudoku
input-givens-unlike = --givens tiene otro tamaño u otros símbolos que la posición; --symbols los fija para los dos
input-givens-misfit = la posición no encaja con --givens
