course-title = Curso de sudoku
course-contents = Índice
course-chapter = { $number }. { $technique }
course-spot = { $places ->
    [true] { $technique }: busca un caso en cada cuadrícula y escribe el número que coloca.
   *[false] { $technique }: busca un caso en cada cuadrícula y tacha los candidatos que quita.
}
course-exercise = Ejercicio { $name }
course-solve = Resuelve estos sudokus. Todos piden esta técnica: { $technique }.
course-minutes = { $minutes } min aprox.
course-key-to-exercises = Soluciones de los ejercicios
course-key-to-puzzles = Soluciones de los sudokus
course-also-right = { $more ->
    [0] También vale: { $listed }
   *[other] También vale (y hay { $more } más): { $listed }
}
