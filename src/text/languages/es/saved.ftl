saved-not-a-trace = no es una traza guardada: { $why }
saved-empty = está vacía
saved-unreadable = no se puede leer: { $error }
saved-no-object = se esperaba un objeto que empezara por { "{" }
saved-too-deep = supera el límite de { $most } niveles de anidamiento
saved-too-large = no cabe en la memoria
saved-other-format = está en el formato { $format }, y esta versión lee el formato { $known }
saved-bad-puzzle = su sudoku: { $error }
