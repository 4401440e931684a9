progress-newer = está en el formato { $format }, que necesita un whydoku más reciente
progress-damaged = no es un registro de progreso ({ $fault })
progress-missed = fallada
progress-due = toca repasar
progress-learning = en curso
progress-learnt = aprendida
progress-technique = Técnica
progress-tries = Intentos
progress-successes = Aciertos
progress-hints = Pistas
progress-last = Última vez
progress-days-ago = { $days ->
    [0] hoy
    [one] ayer
   *[other] hace { $days } días
}
progress-empty = Todavía no has practicado nada.
progress-review = Repasa: { $techniques }.
progress-next = La siguiente técnica que aprender: { $technique }.
progress-all-learnt = Ya has aprendido todas las técnicas del sudoku clásico.
