deadly-grave = Sense { $guardians }, cada casella buida tindria dos candidats, i cada unitat tindria dues
    vegades cada número que li falta.
deadly-grave-so = Una graella així no té mai una única solució. Aquest sudoku sí que en té, així que s'ha de
    complir { $guardians }.
deadly-not-given = El que hi ha a { $filled } s'ha deduït; no eren dades.
deadly-swap = Si entre totes només tinguessin { $digits }, s'hi podrien intercanviar els dos números, i el
    sudoku tindria una segona solució.
deadly-one-cell = Només en té una, així que { $cell }, l'única que pot ser una altra cosa, ho ha de ser.
deadly-guardians = Només en té una, així que es compleix almenys una d'aquestes coses: { $guardians }.
deadly-subset = Sigui quina sigui, entre aquella casella i { $subset } es gasten { $digits } a { $house }.
deadly-target = Si { $cell } fos { $digit }, no se'n podria complir cap.
deadly-target-forces = Si { $cell } fos { $digit }, { $forced }, i llavors no se'n podria complir cap.
deadly-forced = el‿{ $digit } de { $house } hauria d'anar a { $cell }
