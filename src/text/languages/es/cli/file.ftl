file-is-folder = { $file } es una carpeta: indica los archivos que contiene
file-too-large = { $file } supera el límite de { $mebibytes } MiB
file-missing = no se puede leer { $file }: ese archivo no existe
file-cannot-read = no se puede leer { $file }
file-cannot-write = no se puede escribir { $file }
file-is-input = { $file } es la entrada: indica otro archivo
file-is-output = { $file } es la entrada, y la salida también va ahí: envíala a otro archivo
file-standard-input-is-output = la salida va al archivo del que viene la entrada estándar: envíala a otro archivo
