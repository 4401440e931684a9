bug-refused = Això és una errada del whydoku, no del teu sudoku: el seu raonament no ha superat la seva pròpia
    comprovació ({ $fault }), així que no es mostren els passos. Si us plau, informa'n i adjunta-hi el sudoku i
    aquest missatge.
