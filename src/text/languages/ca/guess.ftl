guess-blank = s'ha llegit { $mark } com a casella buida
guess-two-blanks = s'han llegit tant . com 0 com a caselles buides
guess-spaces = s'han llegit els espais com a caselles buides
guess-alphabet = s'ha suposat que els símbols són { $symbols }
guess-alphabet-with-zero = s'ha suposat que els símbols són { $symbols }, i que 0 és un símbol i no una casella
    buida
guess-last-symbol = a les dades només surten { $shown } dels { $size } símbols, així que ? representa l'últim
guess-lists = s'ha suposat que les llistes de candidats són { $kind ->
    [rules] part del sudoku
    [all] tot el que li queda al jugador
   *[notes] apunts que no descarten res
}
guess-boxes = s'ha suposat que les caixes de la graella de { $size }x{ $size } fan { $height } d'alt i
    { $width } d'ample
guess-latin-square = s'ha suposat que la graella no té caixes, ja que no indica regions
guess-layout-overruled = les { $option ->
        [regions] regions
       *[box] caixes
    } triades substitueixen les de l'entrada
guess-margin = s'ha omès el marge buit que envolta una graella de { $size }x{ $size }
guess-short-rows = s'han completat les files curtes amb caselles buides al final
guess-joined-lines = s'han unit línies que juntes formen un sudoku
guess-first-of-two = una línia conté dues graelles sense acabar; només es llegeix la primera, tot i que la segona podria ser la mateixa ja començada
guess-solution = s'ha pres la graella completa que segueix un sudoku com la seva solució, i s'ha omès
guess-side-by-side = les graelles posades l'una al costat de l'altra s'han llegit com a sudokus diferents, d'esquerra a dreta
guess-numbered = s'ha pres el principi d'una línia com el número del sudoku, i no com les seves primeres caselles
guess-may-be-answer = s'ha llegit una graella completa com un sudoku, però podria ser una solució; d'una
    col·lecció tan llarga només es recorden els primers
guess-lone-triple = s'ha passat per alt un número solt després dels dos punts; si és un candidat esborrat, escriu-lo dues vegades
guess-answers = { $count ->
    [one] s'ha pres la graella completa de la línia { $line } com la solució d'un sudoku anterior, i s'ha omès
   *[other] s'han pres { $count } graelles completes, des de la línia { $line }, com les solucions de sudokus
        anteriors, i s'han omès
}
guess-likely-answers = { $count ->
    [one] s'ha omès la graella completa de la línia { $line }, com les solucions anteriors; la col·lecció és
        massa llarga per aparellar-la amb el seu sudoku
   *[other] s'han omès { $count } graelles completes, des de la línia { $line }, com les solucions anteriors; la
        col·lecció és massa llarga per aparellar-les amb els seus sudokus
}
guess-commented-out = { $count ->
    [one] s'ha omès el sudoku de la línia { $line }, que és dins un comentari
   *[other] s'han omès { $count } sudokus que són dins comentaris, des de la línia { $line }
}
guess-puzzle-in-text = { $count ->
    [one] s'ha passat per alt la línia { $line }, tot i que sembla contenir un sudoku; posa'l en una línia a
        part
   *[other] s'han passat per alt { $count } línies, des de la { $line }, tot i que semblen contenir sudokus;
        posa cadascun en una línia a part
}
guess-work-passed-over = { $count ->
    [one] s'han passat per alt possibles jugades o candidats esborrats a la línia { $line }
   *[other] s'han passat per alt possibles jugades o candidats esborrats en { $count } línies, des de la
        { $line }
}
guess-stray-row = s'ha passat per alt la línia { $line }, tot i que sembla una fila de caselles
