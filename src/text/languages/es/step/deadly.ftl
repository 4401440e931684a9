deadly-grave = Sin { $guardians }, cada casilla vacía tendría dos candidatos, y cada unidad tendría dos veces
    cada número que le falta.
deadly-grave-so = Una cuadrícula así nunca tiene una única solución. Este sudoku sí la tiene, así que tiene que
    cumplirse { $guardians }.
deadly-not-given = Lo de { $filled } se ha deducido; no eran datos.
deadly-swap = Si entre todas solo tuvieran { $digits }, ahí se podrían intercambiar los dos números, y el sudoku
    tendría una segunda solución.
deadly-one-cell = Solo tiene una, así que { $cell }, la única que puede ser otra cosa, tiene que serlo.
deadly-guardians = Solo tiene una, así que se cumple al menos una de estas cosas: { $guardians }.
deadly-subset = Sea cual sea, entre esa casilla y { $subset } se gastan { $digits } en { $house }.
deadly-target = Si { $cell } fuera { $digit }, no podría cumplirse ninguna.
deadly-target-forces = Si { $cell } fuera { $digit }, { $forced }, y entonces no podría cumplirse ninguna.
deadly-forced = el { $digit } de { $house } tendría que ir en { $cell }
