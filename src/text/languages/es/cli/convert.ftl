convert-refusal = el sudoku de la línea { $line }: { $refusal }
convert-no-canonical-form = solo un sudoku clásico de 9x9 tiene forma canónica
convert-standard-symbols = aquí el formato { $format } se escribe con los símbolos habituales; json conserva
    cualquiera
convert-work-as-givens = el formato { $format } escribe los números del jugador igual que los datos
convert-work-lost = el formato { $format } solo guarda los datos, no lo que ha hecho el jugador
