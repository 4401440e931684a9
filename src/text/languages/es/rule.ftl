rule-name = { $kind ->
    [cage] { $has_value ->
        [true] la jaula de { $value } en { $first }
       *[false] la jaula de { $first }
    }
    [extra-region] la región extra de { $first }
    [odd] la casilla impar { $first }
    [even] la casilla par { $first }
    [min] el mínimo de { $first }
    [max] el máximo de { $first }
    [thermo] el termómetro { rule-span }
    [arrow] la flecha { rule-span }
    [whisper] el susurro { rule-span }
    [renban] el renban { rule-span }
    [palindrome] el palíndromo { rule-span }
    [region-sum] la línea de sumas iguales { rule-span }
    [between] la línea de intermedios { rule-span }
    [entropic] la línea entrópica { rule-span }
    [modular] la línea modular { rule-span }
    [white-dot] el punto blanco entre { $first } y { $last }
    [black-dot] el punto negro entre { $first } y { $last }
    [x] la X entre { $first } y { $last }
    [v] la V entre { $first } y { $last }
    [greater-than] el signo entre { $first } y { $last }
    [clone] el clon de { $first } en { $last }
   *[little-killer] la diagonal de suma { $value } { rule-span }
}
rule-span = { $is_loop ->
    [true] que forma un bucle por { $first }
   *[false] de { $first } a { $last }
}
rule-name-quadruple = el cuádruple { $digits } entre { $first } y { $last }
rule-name-outside = { $kind ->
    [sandwich] el sándwich de { $value } de { $house }
    [x-sum] la suma X de { $value } { rule-side }
   *[skyscraper] el { $value } de rascacielos { rule-side }
}
rule-side = { $side ->
    [left] a la izquierda de { $house }
    [right] a la derecha de { $house }
    [top] encima de { $house }
   *[bottom] debajo de { $house }
}
rule-name-of-grid = { $kind ->
    [anti-knight] la regla anticaballo
    [anti-king] la regla antirrey
    [non-consecutive] la regla de no consecutivos
    [white-dot-negative] la regla de que están todos los puntos blancos
    [black-dot-negative] la regla de que están todos los puntos negros
   *[xv-negative] la regla de que están todas las X y las V
}
rule-brief = { $regions ->
    [jigsaw] Reglas entendidas: sudoku irregular con { $rules }.
    [none] Reglas entendidas: filas y columnas, sin cajas, con { $rules }.
   *[boxes] Reglas entendidas: sudoku con { $rules }.
}
rule-count = { $kind ->
    [cage] { $count ->
        [one] 1 jaula
       *[other] { $count } jaulas
    }
    [extra-region] { $count ->
        [one] 1 región extra
       *[other] { $count } regiones extra
    }
    [odd] { $count ->
        [one] 1 casilla impar
       *[other] { $count } casillas impares
    }
    [even] { $count ->
        [one] 1 casilla par
       *[other] { $count } casillas pares
    }
    [min] { $count ->
        [one] 1 mínimo
       *[other] { $count } mínimos
    }
    [max] { $count ->
        [one] 1 máximo
       *[other] { $count } máximos
    }
    [thermo] { $count ->
        [one] 1 termómetro
       *[other] { $count } termómetros
    }
    [arrow] { $count ->
        [one] 1 flecha
       *[other] { $count } flechas
    }
    [whisper] { $count ->
        [one] 1 línea de susurro
       *[other] { $count } líneas de susurro
    }
    [renban] { $count ->
        [one] 1 línea renban
       *[other] { $count } líneas renban
    }
    [palindrome] { $count ->
        [one] 1 palíndromo
       *[other] { $count } palíndromos
    }
    [region-sum] { $count ->
        [one] 1 línea de sumas iguales
       *[other] { $count } líneas de sumas iguales
    }
    [between] { $count ->
        [one] 1 línea de intermedios
       *[other] { $count } líneas de intermedios
    }
    [entropic] { $count ->
        [one] 1 línea entrópica
       *[other] { $count } líneas entrópicas
    }
    [modular] { $count ->
        [one] 1 línea modular
       *[other] { $count } líneas modulares
    }
    [white-dot] { $count ->
        [one] 1 punto blanco
       *[other] { $count } puntos blancos
    }
    [black-dot] { $count ->
        [one] 1 punto negro
       *[other] { $count } puntos negros
    }
    [x] { $count ->
        [one] 1 X
       *[other] { $count } X
    }
    [v] { $count ->
        [one] 1 V
       *[other] { $count } V
    }
    [greater-than] { $count ->
        [one] 1 signo de desigualdad
       *[other] { $count } signos de desigualdad
    }
    [clone] { $count ->
        [one] 1 pareja de casillas clonadas
       *[other] { $count } parejas de casillas clonadas
    }
    [quadruple] { $count ->
        [one] 1 cuádruple
       *[other] { $count } cuádruples
    }
    [little-killer] { $count ->
        [one] 1 suma diagonal
       *[other] { $count } sumas diagonales
    }
    [sandwich] { $count ->
        [one] 1 sándwich
       *[other] { $count } sándwiches
    }
    [x-sum] { $count ->
        [one] 1 suma X
       *[other] { $count } sumas X
    }
   *[skyscraper] { $count ->
        [one] 1 número de rascacielos
       *[other] { $count } números de rascacielos
    }
}
rule-count-of-houses = { $kind ->
    [diagonal] { $count ->
        [one] una diagonal
       *[other] las dos diagonales
    }
    [disjoint] grupos disjuntos
    [window] { $count ->
        [one] 1 ventana
       *[other] { $count } ventanas
    }
   *[extra] { $count ->
        [one] 1 unidad extra
       *[other] { $count } unidades extra
    }
}
rule-meaning = { $kind ->
    [anti-knight] Dos casillas separadas por un salto de caballo no pueden tener el mismo número.
    [anti-king] Dos casillas que se tocan por una esquina no pueden tener el mismo número.
    [non-consecutive] Dos casillas que comparten un lado no pueden tener números consecutivos.
    [white-dot-negative] Dos casillas que comparten un lado sin punto no son consecutivas.
    [black-dot-negative] Dos casillas que comparten un lado sin punto no guardan la proporción de un punto
        negro.
    [xv-negative] Dos casillas que comparten un lado sin X ni V no suman ni 10 ni 5.
    [cage] Los números de una jaula son todos distintos y dan la suma indicada, si la hay.
    [extra-region] Los números de una región sombreada son todos distintos.
    [odd] Una casilla con un círculo gris tiene un número impar.
    [even] Una casilla con un cuadrado gris tiene un número par.
    [min] Una casilla con signos hacia dentro es menor que sus vecinas sin signos.
    [max] Una casilla con signos hacia fuera es mayor que sus vecinas sin signos.
    [thermo] Los números de un termómetro van aumentando desde el bulbo.
    [arrow] Los números de una flecha suman el número de su círculo.
    [whisper] En una línea de susurro, las casillas vecinas se diferencian al menos en { $value }.
    [renban] Los números de una línea renban son consecutivos, como 3, 4 y 5, en cualquier orden.
    [palindrome] Un palíndromo se lee igual desde los dos extremos.
    [region-sum] Una línea de sumas iguales suma lo mismo en cada caja o región que atraviesa.
    [between] Los números de una línea entre dos círculos están comprendidos entre los de los círculos.
    [white-dot] { $is_usual ->
        [true] Dos números separados por un punto blanco son consecutivos.
       *[false] Dos números separados por un punto blanco con un { $value } se diferencian en { $value }.
    }
    [black-dot] { $is_usual ->
        [true] De dos números separados por un punto negro, uno es el doble del otro.
       *[false] De dos números separados por un punto negro con un { $value }, uno es { $value } veces el otro.
    }
    [x] Dos números separados por una X suman 10.
    [v] Dos números separados por una V suman 5.
    [greater-than] Un signo entre dos casillas señala el número menor.
    [clone] Las casillas clonadas, que llevan la misma letra, tienen el mismo número.
    [quadruple] Los números de un círculo situado en una esquina están en las cuatro casillas que lo rodean.
    [little-killer] Un número con una flecha, fuera de la cuadrícula, es la suma de esa diagonal.
    [sandwich] Un sándwich es la suma de los números que quedan entre el 1 y el { $size } de su fila o columna.
    [x-sum] Una suma X es la suma de los X primeros números desde su lado, siendo X el primero.
   *[skyscraper] Un número de rascacielos dice cuántos números, desde su lado, son mayores que todos los
        anteriores.
}
rule-meaning-of-thirds = { $kind ->
    [entropic] Tres casillas seguidas de una línea entrópica tienen un número de cada grupo: { $groups }.
   *[modular] Tres casillas seguidas de una línea modular tienen un número de cada grupo: { $groups }.
}
rule-meaning-of-houses = { $kind ->
    [diagonal] { $count ->
        [one] La diagonal marcada contiene cada número una vez.
       *[other] Las dos diagonales principales contienen cada número una vez.
    }
    [disjoint] Las casillas que ocupan el mismo lugar en sus cajas no pueden tener el mismo número.
    [window] Cada ventana sombreada contiene cada número una vez.
   *[extra] Cada unidad extra sombreada contiene cada número una vez.
}
