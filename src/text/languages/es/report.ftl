report-verdict-multiple = { $is_exact ->
    [true] { $count } soluciones
   *[false] al menos { $count } soluciones
}
report-verdict-none = no tiene solución
report-verdict-unknown = antes se ha llegado a un límite de tiempo o de trabajo
report-limit = { $timed_out ->
    [true] la búsqueda ha llegado a su límite
   *[false] antes se ha llegado al límite de trabajo
}
report-untested = Incompleto: { $count ->
    [one] ha quedado { $count } dato sin probar
   *[other] han quedado { $count } datos sin probar
}, porque { report-limit }.
report-incomplete = Incompleto: { $part ->
    [ambiguous] puede haber más casillas ambiguas, y más números en estas
    [clash] dentro de este conflicto puede haber otro menor
    [edits] han quedado sin probar algunos cambios de una sola casilla
   *[larger-fix] no se arregla con un solo cambio, y no se ha encontrado un arreglo mayor
}, porque { report-limit }.
report-counting-stopped = El recuento se ha parado ahí porque { report-limit }.
report-unique = El sudoku tiene una única solución.
report-clues-label = Datos
report-clues-and-lists = { $count }, y listas de candidatos
report-symmetry-label = Simetría
report-symmetry-none = ninguna
report-symmetry-half-turn = de media vuelta
report-symmetry-quarter-turn = de un cuarto de vuelta
report-symmetry-left-right = de espejo, entre izquierda y derecha
report-symmetry-top-bottom = de espejo, entre arriba y abajo
report-symmetry-both-mirrors = de espejo, en los dos ejes
report-symmetry-diagonal = de espejo, en la diagonal \
report-symmetry-anti-diagonal = de espejo, en la diagonal /
report-symmetry-both-diagonals = de espejo, en las dos diagonales
report-symmetry-full = completa (todos los giros y reflejos)
report-level-label = Nivel
report-level = { $level } ({ $technique })
report-level-past-limit = { $level } (más allá del límite de trabajo)
report-level-filled-in = { $level } (ya está completo)
report-level-unknown = no se sabe: { report-limit }
report-minimal-label = Mínimo
report-minimal-unknown = no se sabe
report-minimal-no-clues = no hay ningún dato que quitar
report-minimal = { $spare ->
    [0] sí: hacen falta todos los datos
    [one] no: sobra el dato marcado con *
   *[other] no: se podría quitar cualquiera de los { $spare } datos marcados con *
}
report-redundant = { $together ->
    [only-one] Sobra: { $clues }.
    [yes] Sobran: { $clues }. Incluso se podrían quitar todos a la vez.
    [no] Sobran: { $clues }. No se pueden quitar todos a la vez: al quitar uno, puede hacer falta otro.
   *[unknown] Sobran: { $clues }. Eso no significa que se puedan quitar todos a la vez.
}
report-minimal-with-rules = { $rules ->
    [0] { $clues ->
        [0] sí: hacen falta todos los datos y todas las reglas
       *[other] no: sobra algún dato marcado con *, aunque hacen falta todas las reglas
    }
   *[other] { $clues ->
        [0] no: sobra alguna regla
       *[other] no: sobra alguna regla, o algún dato marcado con *
    }
}
report-redundant-rules = { $count ->
    [one] La solución sigue siendo única sin { $rules }.
   *[other] La solución sigue siendo única sin una cualquiera de estas { $count } reglas: { $rules }.
}
report-every-rule-redundant = La solución sigue siendo única sin una cualquiera de las { $count } reglas.
report-solution = La solución:
report-solution-withheld = No se muestra la solución.
report-estimate = Por muestreo, hay unas { $estimate }.
report-too-few-clues = Ningún sudoku clásico de 9x9 con menos de { $fewest } datos tiene solución única, y este
    tiene { $count }.
report-all-ambiguous = Todas las casillas son ambiguas y admiten cualquier número.
report-ambiguous-cells = { $count ->
    [one] { $count } casilla ambigua
   *[other] { $count } casillas ambiguas
}
report-ambiguous-drawn = Las { report-ambiguous-cells } muestran entre llaves los números que admiten.
report-ambiguous-marked = Las { report-ambiguous-cells } están marcadas con ?.
report-ambiguous-unlisted = { report-ambiguous-marked }
report-ambiguous-list = Admiten estos números:
report-dots-are-settled = Las casillas con un punto son iguales en todas las soluciones.
report-groups = Forman { $count } grupos independientes, y decidir uno no ayuda con los demás:
report-group = { $ways } formas de llenar { $cells }
report-group-uncounted = muchas formas de llenar { $cells }
report-more-cells = { $count } más
report-clash-alone = El dato marcado con * es imposible, incluso él solo: { $clue }.
report-clash-pair = Los dos datos marcados con * son incompatibles.
report-clash = { $is_minimal ->
    [true] Los { $count } datos marcados con * son incompatibles, aunque dejan de serlo al quitar uno
        cualquiera: { $clues }.
   *[false] Los { $count } datos marcados con * son incompatibles: { $clues }.
}
report-clashing-lists = { $count ->
    [one] La lista de candidatos de { $cells } no permite ninguna solución.
   *[other] { $is_minimal ->
        [true] Las listas de { $count } casillas son incompatibles, aunque dejan de serlo al quitar una
            cualquiera: { $cells }.
       *[false] Las listas de { $count } casillas son incompatibles: { $cells }.
    }
}
report-clashing-rules = { $count ->
    [one] Ninguna cuadrícula puede cumplir { $rules }, ni siquiera sin más datos.
   *[other] { $is_minimal ->
        [true] Estas { $count } reglas son incompatibles, aunque dejan de serlo al quitar una cualquiera:
            { $rules }.
       *[false] Estas { $count } reglas son incompatibles: { $rules }.
    }
}
report-clash-with-rules = { $givens ->
    [one] El dato marcado con *, { $clues }, es incompatible con { $rules }.
   *[other] Los { $givens } datos marcados con *, { $clues }, son incompatibles con { $rules }.
}{ $is_minimal ->
    [true] {" "}Al quitar una cualquiera de estas cosas, el resto encaja.
   *[false] {""}
}
report-houses-at-fault = La culpa no es de ningún dato: con estas unidades, ni la cuadrícula vacía tiene solución.
report-lost-digit = Puede que a una lista le falte un número. Hay una única solución si las listas admiten
    { $candidates }.
report-no-lost-digit = Devolver un solo número a una lista no deja una única solución.
report-argument = Solo con eso:
report-long-argument = Solo con eso se llega a una contradicción en { $steps } pasos.
report-additions = { $count ->
    [one] Al añadir este dato, la solución es única:
   *[other] Hay { $count } datos, y basta añadir uno para que la solución sea única:
}
report-other-additions = O añade { $clues }.
report-more-additions = uno de otros { $count }
report-corrections = { $count ->
    [one] Si un dato está mal copiado, hay una corrección que deja una única solución:
   *[other] Si un dato está mal copiado, hay { $count } correcciones que dejan una única solución:
}
report-many-corrections = Si un dato está mal copiado, hay { $count } correcciones que dejan una única solución.
report-likeliest = Las más probables:
report-no-single-edit = Ningún cambio basta por sí solo para que la solución sea única.
report-no-single-addition = No basta con añadir un dato para que la solución sea única.
report-whether-fewest = { $is_fewest ->
    [true] y está demostrado que es el mínimo
   *[false] aunque no está demostrado que sea el mínimo
}
report-larger-addition = { $count ->
    [one] Al añadir { $count } dato queda una sola solución, { report-whether-fewest }:
   *[other] Al añadir { $count } datos queda una sola solución, { report-whether-fewest }:
}
report-larger-edit = { $count ->
    [one] Al cambiar { $count } casilla queda una sola solución, { report-whether-fewest }:
   *[other] Al cambiar { $count } casillas queda una sola solución, { report-whether-fewest }:
}
report-larger-edit-of-rules = Así queda una sola solución, aunque quizá baste un cambio menor:
report-fix-value = Cambia el número de‿{ $rule } por { $value }.
report-fix-reverse = Dale la vuelta a‿{ $rule }.
report-fix-rule = Cambia { $rule } por { $new }.
report-fix-move = Mueve el { $digit } de { $from } a { $to }.
report-fix-swap = Intercambia { $first } y { $second }.
report-fix-change = Cambia { $changes }.
report-fix-from-to = el { $old } de { $cell } por un { $new }
report-fix-remove = Quita { $clues }.
report-fix-add = Añade { $clues }.
report-fix-level = Queda de nivel { $level }.
report-fix-partners = Para mantener la simetría, añade también { $clues }.
report-fix-now-symmetric = Pasa a ser simétrico.
report-fix-still-symmetric = Sigue siendo simétrico.
