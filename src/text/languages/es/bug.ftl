bug-refused = Esto es un fallo de whydoku, no de tu sudoku: su razonamiento no ha superado su propia
    comprobación ({ $fault }), así que no se muestran los pasos. Por favor, avisa del fallo y adjunta el sudoku
    y este mensaje.
