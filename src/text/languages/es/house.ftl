house-kind = { $kind ->
    [row] fila
    [column] columna
    [box] caja
    [region] región
    [diagonal] diagonal
    [window] ventana
    [hidden-window] ventana oculta
   *[extra] unidad extra
}
house-name = { $kind ->
    [diagonal] { $number ->
        [1] la diagonal \
       *[2] la diagonal /
    }
   *[other] la { house-kind } { $number }
}
house-several = las { $kind ->
    [row] filas
    [column] columnas
    [box] cajas
    [region] regiones
    [window] ventanas
    [hidden-window] ventanas ocultas
   *[extra] unidades extra
} { $numbers }
