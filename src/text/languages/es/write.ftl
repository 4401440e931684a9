write-only-read = el formato { $format } solo se lee, no se escribe; json lo guarda todo
write-no-size = el formato { $format } no admite una cuadrícula de { $size }x{ $size }; json lo guarda todo
write-no-boxes = el formato { $format } no admite cajas de { $height } de alto y { $width } de ancho; json lo
    guarda todo
write-no-regions = el formato { $format } no admite estas regiones irregulares; json lo guarda todo
write-no-houses = el formato { $format } no admite las unidades extra, como { $house }; json lo guarda todo
write-no-lists = el formato { $format } no admite como reglas las listas de candidatos de un sukaku; json lo
    guarda todo
write-no-clue = el formato { $format } no admite la regla `{ $rule }`; rules y json guardan todas las reglas
write-no-second = el formato { $format } admite un solo sudoku; json, los que quieras
