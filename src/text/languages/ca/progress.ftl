progress-newer = és en el format { $format }, que necessita un whydoku més recent
progress-damaged = no és un registre de progrés ({ $fault })
progress-missed = fallada
progress-due = toca repassar
progress-learning = en curs
progress-learnt = apresa
progress-technique = Tècnica
progress-tries = Intents
progress-successes = Encerts
progress-hints = Pistes
progress-last = Últim cop
progress-days-ago = { $days ->
    [0] avui
    [one] ahir
   *[other] fa { $days } dies
}
progress-empty = Encara no has practicat res.
progress-review = Repassa: { $techniques }.
progress-next = La tècnica següent per aprendre: { $technique }.
progress-all-learnt = Ja has après totes les tècniques del sudoku clàssic.
