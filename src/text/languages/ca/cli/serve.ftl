serve-cannot-listen = no es pot escoltar a { $host }, port { $port }; --port 0 tria un port lliure
serve-is-public = qualsevol que arribi a { $address } des de la teva xarxa pot fer servir aquesta aplicació, i
    el teu processador; no pot llegir ni escriure els teus fitxers
serve-how = obre aquesta adreça en un navegador; Ctrl-C atura el servidor
serve-no-puzzle = l'entrada no conté cap sudoku
serve-foreign = Aquest servidor només respon a la seva pròpia pàgina, a la seva pròpia adreça.
serve-busy = El servidor està ocupat. Torna-ho a provar d'aquí a un moment.
