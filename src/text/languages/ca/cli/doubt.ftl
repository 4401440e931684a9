doubt-read = llegit a la imatge{ $has_work ->
    [true] , amb els números del jugador entre parèntesis:
   *[false] :
}
doubt-warning = potser s'ha llegit malament el que està marcat amb ? ({ $cells }); mira la imatge i corregeix la
    casella amb --correct { $example }, o amb =0 si és buida
doubt-keys = Si tot està bé, prem { $key }.
doubt-bad-correction = s'esperava una casella i el seu número, com ara f3c7=4, o f3c7=0 si és buida
doubt-several = --correct necessita un sol sudoku; tria'l amb --pick
