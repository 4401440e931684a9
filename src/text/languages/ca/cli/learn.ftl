learn-pick-one = `whydoku learn ID` n'ensenya una, amb un exemple.
learn-several-for-svg = --svg dibuixa una sola tècnica, i aquest nom n'abasta { $count }
learn-none-of-size = no se'n coneix cap exemple en una graella de { $size }x{ $size }; la majoria són de 9x9,
    molts de 6x6, i els únics també de 4x4
