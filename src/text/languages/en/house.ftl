# Rows, columns, boxes and the other groups of cells that hold each digit once.

house-kind = { $kind ->
    [row] row
    [column] column
    [box] box
    [region] region
    [diagonal] diagonal
    [window] window
    [hidden-window] hidden window
   *[extra] extra house
}
house-name = { $kind ->
    [diagonal] { $number ->
        [1] the \ diagonal
       *[2] the / diagonal
    }
   *[other] { house-kind } { $number }
}
house-several = { $kind ->
    [row] rows
    [column] columns
    [box] boxes
    [region] regions
    [window] windows
    [hidden-window] hidden windows
   *[extra] extra houses
} { $numbers }
