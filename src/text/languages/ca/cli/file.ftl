file-is-folder = { $file } és una carpeta: indica els fitxers que conté
file-too-large = { $file } supera el límit de‿{ $mebibytes } MiB
file-missing = no es pot llegir { $file }: aquest fitxer no existeix
file-cannot-read = no es pot llegir { $file }
file-cannot-write = no es pot escriure { $file }
file-is-input = { $file } és l'entrada: indica un altre fitxer
file-is-output = { $file } és l'entrada, i la sortida també hi va: envia-la a un altre fitxer
file-standard-input-is-output = la sortida va al fitxer d'on ve l'entrada estàndard: envia-la a un altre fitxer
