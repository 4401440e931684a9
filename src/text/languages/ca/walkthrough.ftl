walkthrough-title = Sudoku, pas a pas
walkthrough-puzzle = El sudoku
walkthrough-unknown = S'ha arribat a un límit abans de comptar-ne les solucions.
walkthrough-none = No té solució, i els passos mostren per què.
walkthrough-dead-end = En el que ja està fet hi ha un error, i no porta enlloc.
walkthrough-unique = Té una única solució.
walkthrough-multiple = Té diverses solucions, així que no es pot acabar només raonant.
walkthrough-steps = Es resol en { $count ->
    [0] 0 passos
    [one] 1 pas: { $hardest }
   *[other] { $count } passos; la tècnica més difícil és «{ $hardest }»
}.
walkthrough-solution-limit = Aquesta pàgina s'atura després de‿{ $count } { $count ->
    [one] solució
   *[other] solucions
}.
walkthrough-other-limit = Aquesta pàgina s'atura on s'ha arribat a un límit.
walkthrough-terms = f1c2 és la casella de la fila 1, columna 2. Una unitat és una { $kinds }, i dues caselles es
    veuen si no poden ser iguals. Els números petits són els candidats: el que encara pot anar a la casella. Un
    únic és un número amb un sol lloc en una unitat, o una casella amb un sol candidat.
walkthrough-controls = Les fletxes dreta i esquerra avancen i retrocedeixen, les de dalt i baix desplacen el text, i Retorn obre el que està resumit.
walkthrough-ask-first = Pregunta abans de cada pas
walkthrough-ask-step = Què ve ara? Fixa't en { $place }.
walkthrough-ask-singles = Quins números es poden col·locar ara?
walkthrough-grid = La graella en aquest pas
walkthrough-unfold-singles = D'un en un
walkthrough-unfold-links = Enllaç a enllaç
walkthrough-first = Inici
walkthrough-first-key = Tecla Inici
walkthrough-back = Enrere
walkthrough-back-key = Fletxa esquerra
walkthrough-next = Següent
walkthrough-next-key = Fletxa dreta
walkthrough-last = Final
walkthrough-last-key = Tecla Fi
