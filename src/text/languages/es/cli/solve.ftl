solve-clash = los datos son incompatibles: { $clash }
solve-cut = la lista se ha cortado en { $listed }; hay más soluciones (--limit 0 las da todas)
solve-unknown = se ha llegado a un límite de tiempo o de trabajo, así que el resto de la lista no se sabe
solve-sum-needs-decimals = --euler-sum necesita cifras decimales: una cuadrícula de 9x9 o menor
solve-sum-takes-in = la suma incluye { $found } soluciones de este sudoku
