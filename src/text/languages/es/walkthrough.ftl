walkthrough-title = Sudoku, paso a paso
walkthrough-puzzle = El sudoku
walkthrough-unknown = Se ha llegado a un límite antes de contar sus soluciones.
walkthrough-none = No tiene solución, y los pasos muestran por qué.
walkthrough-dead-end = En lo que ya está hecho hay un error, y no lleva a ninguna parte.
walkthrough-unique = Tiene una única solución.
walkthrough-multiple = Tiene varias soluciones, así que no se puede terminar solo razonando.
walkthrough-steps = Se resuelve en { $count ->
    [0] 0 pasos
    [one] 1 paso: { $hardest }
   *[other] { $count } pasos; la técnica más difícil es «{ $hardest }»
}.
walkthrough-solution-limit = Esta página se detiene tras { $count } { $count ->
    [one] solución
   *[other] soluciones
}.
walkthrough-other-limit = Esta página se detiene donde se llegó a un límite.
walkthrough-terms = f1c2 es la casilla de la fila 1, columna 2. Una unidad es una { $kinds }, y dos casillas se
    ven si no pueden ser iguales. Los números pequeños son los candidatos: lo que aún puede ir en la casilla. Un
    único es un número con un solo sitio en una unidad, o una casilla con un solo candidato.
walkthrough-controls = Las flechas derecha e izquierda avanzan y retroceden, las de arriba y abajo desplazan el texto, e Intro abre lo que está resumido.
walkthrough-ask-first = Preguntar antes de cada paso
walkthrough-ask-step = ¿Qué viene ahora? Fíjate en { $place }.
walkthrough-ask-singles = ¿Qué números se pueden colocar ahora?
walkthrough-grid = La cuadrícula en este paso
walkthrough-unfold-singles = De uno en uno
walkthrough-unfold-links = Enlace a enlace
walkthrough-first = Inicio
walkthrough-first-key = Tecla Inicio
walkthrough-back = Atrás
walkthrough-back-key = Flecha izquierda
walkthrough-next = Siguiente
walkthrough-next-key = Flecha derecha
walkthrough-last = Final
walkthrough-last-key = Tecla Fin
