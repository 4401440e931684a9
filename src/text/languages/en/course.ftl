# A booklet of lessons, exercises and puzzles.

course-title = A course in sudoku
course-contents = Contents
course-chapter = { $number }. { $technique }
course-spot = { $places ->
    [true] { $technique }: find one in each grid, and write in the digit that it places.
   *[false] { $technique }: find one in each grid, and cross out the candidates that it removes.
}
course-exercise = Exercise { $name }
course-solve = Solve these. Each calls for { $technique }.
course-minutes = about { $minutes } min
course-key-to-exercises = Key to the exercises
course-key-to-puzzles = Key to the puzzles
course-also-right = { $more ->
    [0] Also right: { $listed }
   *[other] Also right, with { $more } more: { $listed }
}
