# A learner's record.

progress-newer = it is in format { $format }, which needs a newer whydoku
progress-damaged = it is not a record of progress ({ $fault })

progress-missed = missed
progress-due = due
progress-learning = learning
progress-learnt = learnt

progress-technique = Technique
progress-tries = Tries
progress-successes = Right
progress-hints = Hints
progress-last = Last
progress-days-ago = { $days ->
    [0] today
    [one] yesterday
   *[other] { $days } days ago
}
progress-empty = Nothing has been practised yet.
progress-review = Go back to: { $techniques }.
progress-next = Next to learn: { $technique }.
progress-all-learnt = Every technique of the classic game is learnt.
