house-kind = { $kind ->
    [row] fila
    [column] columna
    [box] caixa
    [region] regió
    [diagonal] diagonal
    [window] finestra
    [hidden-window] finestra amagada
   *[extra] unitat extra
}
house-name = { $kind ->
    [diagonal] { $number ->
        [1] la diagonal \
       *[2] la diagonal /
    }
   *[other] la { house-kind } { $number }
}
house-several = les { $kind ->
    [row] files
    [column] columnes
    [box] caixes
    [region] regions
    [window] finestres
    [hidden-window] finestres amagades
   *[extra] unitats extra
} { $numbers }
