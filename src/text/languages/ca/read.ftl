read-fault-at = línia { $line }, columna { $column }: { $fault }
read-failure = no es pot llegir l'entrada: { $cause }
read-empty = s'esperava un sudoku, però l'entrada no en conté cap
read-no-puzzle = s'esperava un sudoku, com ara 81 caselles en una línia o 9 files de 9, però hi ha { $found }
read-not-in-format = s'esperava un sudoku en format { $format }, però hi ha { $found }
read-second-puzzle = s'esperava un sol sudoku, però n'hi ha un altre
read-over-puzzle-limit = això supera el límit de‿{ $mebibytes } MiB per al text d'un sudoku
read-over-document-limit = aquest document supera el límit de‿{ $mebibytes } MiB; amb un sudoku per línia no hi
    ha límit
read-over-tag-limit = aquest document supera el límit de { $most } etiquetes i atributs
read-over-depth-limit = això supera el límit de { $depth } nivells d'imbricació
read-gave-up = s'ha arribat al límit de { $lines } línies sense trobar cap sudoku
read-cell-count = s'esperaven { $cells } caselles per a una graella de { $size }x{ $size }, però n'hi ha
    { $found }
read-row-width = s'esperaven { $size } caselles a la fila { $row }, però n'hi ha { $found }
read-grid-height = s'esperaven { $size } files de‿{ $size } caselles a la graella que comença a la línia
    { $line }, però hi ha { $found ->
        [one] { $found } fila
       *[other] { $found } files
    }
read-array-height = s'esperaven { $size } files de‿{ $size } caselles, però hi ha { $found } files
read-gap-in-line = s'esperaven 81 caselles seguides, però hi ha un buit abans d'aquest punt
read-unclear-margin = no es distingeix quines { $which ->
        [columns] columnes
       *[rows] files
    } buides són de la graella de { $size }x{ $size } i quines són marge; esborra el marge o escriu 0 a les
        caselles buides
read-one-or-several = no es distingeix si és una graella de { $size }x{ $size } o diverses de
    { $small }x{ $small } de costat; tria caixes de { $boxes } per al primer cas, o de { $small_boxes } per al
    segon
read-unclosed-bracket = s'esperava un claudàtor que tanqués aquest
read-unclosed-environment = s'esperava { $closing } després de les files d'aquesta graella
read-no-rows = s'esperaven files de caselles, però no n'hi ha cap
read-no-grid-in-brackets = s'esperava una graella entre aquests claudàtors: files de caselles, o 81 caselles
read-numbers-up-to = 1 a { $size }
read-strange-cell = a { $cell } d'una graella de { $size }x{ $size } s'esperava una casella buida o un símbol
    ({ $symbols }), però hi ha { $found }
read-lone-list = s'esperava un sol símbol a { $cell }, però hi ha { $found }
read-too-few-symbols = a les dades només surten { $shown } dels { $size } símbols
read-declared-symbols = als símbols triats: { $fault }
read-sukaku-length = s'esperaven 729 caràcters per a un sukaku, però n'hi ha { $found }
read-sukaku-mark = a { $cell } d'un sukaku s'esperava { $symbol } o un buit, però hi ha { $found }
read-no-boxes = { $fault }; necessita regions, o és un quadrat llatí
read-uneven-bars = les barres són en llocs diferents a cada fila
read-map-alone = això és un mapa de regions; al costat s'esperava una graella amb les dades
read-in-map = al mapa de regions: { $fault }
read-unequal-regions = s'esperaven regions de la mateixa mida
read-regions-key = s'esperava un mapa de regions, amb una etiqueta per casella
read-declared-map = les regions triades necessiten una etiqueta per casella: { $fault }
read-layout-misfit = les { $option ->
        [regions] regions
       *[box] caixes
    } triades són per a una graella de { $other }x{ $other }, però aquesta és de { $size }x{ $size }
read-declared-rule = a la regla { $rule }: { $fault }
read-rule-alone = abans d'una regla hi ha d'anar una graella, o una línia com ara `size 9`
read-too-many-rules = un fitxer pot tenir com a màxim { $most } línies de regles
read-picture = en aquesta imatge, { $fault }
