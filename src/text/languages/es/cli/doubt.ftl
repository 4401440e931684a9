doubt-read = leído en la imagen{ $has_work ->
    [true] , con los números del jugador entre paréntesis:
   *[false] :
}
doubt-warning = puede que se haya leído mal lo marcado con ? ({ $cells }); mira la imagen y corrige la casilla
    con --correct { $example }, o con =0 si está vacía
doubt-keys = Si todo está bien, pulsa { $key }.
doubt-bad-correction = se esperaba una casilla y su número, como f3c7=4, o f3c7=0 si está vacía
doubt-several = --correct necesita un solo sudoku; elígelo con --pick
