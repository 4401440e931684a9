convert-refusal = el sudoku de la línia { $line }: { $refusal }
convert-no-canonical-form = només un sudoku clàssic de 9x9 té forma canònica
convert-standard-symbols = aquí el format { $format } s'escriu amb els símbols habituals; json els conserva tots
convert-work-as-givens = el format { $format } escriu els números del jugador igual que les dades
convert-work-lost = el format { $format } només desa les dades, no el que ha fet el jugador
