course-title = Curs de sudoku
course-contents = Índex
course-chapter = { $number }. { $technique }
course-spot = { $places ->
    [true] { $technique }: busca'n un cas a cada graella i escriu el número que col·loca.
   *[false] { $technique }: busca'n un cas a cada graella i ratlla els candidats que treu.
}
course-exercise = Exercici { $name }
course-solve = Resol aquests sudokus. Tots demanen aquesta tècnica: { $technique }.
course-minutes = { $minutes } min aprox.
course-key-to-exercises = Solucions dels exercicis
course-key-to-puzzles = Solucions dels sudokus
course-also-right = { $more ->
    [0] També val: { $listed }
   *[other] També val (i n'hi ha { $more } més): { $listed }
}
