write-only-read = el format { $format } només es llegeix, no s'escriu; json ho desa tot
write-no-size = el format { $format } no admet una graella de { $size }x{ $size }; json ho desa tot
write-no-boxes = el format { $format } no admet caixes de‿{ $height } d'alt i { $width } d'ample; json ho desa
    tot
write-no-regions = el format { $format } no admet aquestes regions irregulars; json ho desa tot
write-no-houses = el format { $format } no admet les unitats extra, com ara { $house }; json ho desa tot
write-no-lists = el format { $format } no admet com a regles les llistes de candidats d'un sukaku; json ho desa
    tot
write-no-clue = el format { $format } no admet la regla `{ $rule }`; rules i json desen totes les regles
write-no-second = el format { $format } admet un sol sudoku; json, tants com vulguis
