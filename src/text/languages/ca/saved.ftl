saved-not-a-trace = no és una traça desada: { $why }
saved-empty = és buida
saved-unreadable = no es pot llegir: { $error }
saved-no-object = s'esperava un objecte que comencés per { "{" }
saved-too-deep = supera el límit de { $most } nivells d'imbricació
saved-too-large = no cap a la memòria
saved-other-format = és en el format { $format }, i aquesta versió llegeix el format { $known }
saved-bad-puzzle = el seu sudoku: { $error }
