web-too-large = Es demasiado grande. El límite es de 4 MiB.
web-bad-request = No se ha podido entender: { $fault }.
web-outside = Eso está fuera de la cuadrícula de { $size }x{ $size }.
web-no-puzzle = Aquí no hay ningún sudoku.
web-picture = En esta imagen, { $fault }.
web-note = Nota: { $note }.
web-first-of-several = Este es el primero de varios sudokus.
web-several-solutions = Este sudoku tiene varias soluciones. Si lo has copiado tú, puede que falte un dato.
web-no-solution = Este sudoku no tiene solución. Si lo has copiado tú, puede que un dato esté mal.
web-unread = Esto no se ha entendido, y puede ser una regla: { $unread }. Lo que se dice aquí vale para las
    demás reglas.
web-clash = Los números marcados con ! son incompatibles.
web-watch = { $count ->
    [0] No queda nada por hacer.
    [one] Se resuelve en 1 paso.
   *[other] Se resuelve en { $count } pasos.
} f1c2 es la casilla de la fila 1, columna 2.
web-sketch = Las regiones no están terminadas
web-sketch-why = Cada una necesita { $size } casillas. Las que tienen más o menos muestran cuántas.
web-cell-given = dato { $digit }
web-cell-empty = { $count ->
    [0] vacía
   *[other] notas { $marks }
}
web-cell-tint = color { $number }
web-cell-doubtful = quizá mal leída
web-cell-fault = con error
web-cell-ambiguous = cambia según la solución
web-no-drill = No se ha encontrado ningún ejercicio para esto.
web-bad-progress = El progreso no se está guardando: { $fault }.
web-score = { $standing }: { $successes } de { $tries } bien, { $hints ->
    [one] 1 pista
   *[other] { $hints } pistas
}, { $last }
web-bad-link = Este enlace está dañado o cortado. Vuelve a pedirlo.
web-newer-link = Este enlace necesita un whydoku más reciente.
web-count = Una tarea tiene de 1 a { $most } ejercicios.
web-improper = No consta que el sudoku { $number } tenga una única solución, así que no se puede mandar.
web-drill-name = { $technique }, ejercicio { $number }
web-report-done = Terminados: { $done } de { $count }
web-report-unopened = { $name }: sin empezar
web-report-item = { $is_done ->
    [true] { $name }: terminado en { $time }.
   *[false] { $name }: sin terminar tras { $time }.
} Pistas: { $hints }. Errores: { $mistakes }.
web-report-trust = Este informe se basa en la confianza: se ha hecho en el dispositivo del alumno.
