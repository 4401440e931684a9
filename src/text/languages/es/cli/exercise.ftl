exercise-no-input = no has dado ningún sudoku: indica un archivo, o pide sudokus nuevos, por ejemplo con -n 4
    --level easy
exercise-input-and-recipe = indica una entrada o las opciones que crean sudokus nuevos, pero no las dos cosas
exercise-input-ignored = las opciones piden sudokus nuevos, así que no se lee la entrada estándar; para imprimir
    los que llegan por ella, quita -n y las demás opciones que crean sudokus
exercise-none = no hay sudokus que imprimir
exercise-too-many = el límite por archivo es de { $most } sudokus
exercise-only-givens = solo se imprimen los datos, sin lo que ya estaba hecho
exercise-no-key = { $fault ->
    [multiple] el sudoku { $number } tiene varias soluciones, así que no tiene solucionario ni paso clave
    [none] el sudoku { $number } no tiene solución, así que no tiene solucionario ni paso clave
   *[unknown] el sudoku { $number } no se ha resuelto dentro del límite, así que no tiene solucionario ni paso
        clave
}; `whydoku check` da más detalles
exercise-no-level = { $fault ->
    [multiple] el sudoku { $number } tiene varias soluciones, así que no tiene nivel
    [none] el sudoku { $number } no tiene solución, así que no tiene nivel
   *[unknown] el sudoku { $number } no se ha resuelto dentro del límite, así que no tiene nivel
}; `whydoku check` da más detalles
