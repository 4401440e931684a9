serve-cannot-listen = no se puede escuchar en { $host }, puerto { $port }; --port 0 elige un puerto libre
serve-is-public = cualquiera que llegue a { $address } desde tu red puede usar esta aplicación, y tu procesador;
    no puede leer ni escribir tus archivos
serve-how = abre esa dirección en un navegador; Ctrl-C detiene el servidor
serve-no-puzzle = la entrada no contiene ningún sudoku
serve-foreign = Este servidor solo responde a su propia página, en su propia dirección.
serve-busy = El servidor está ocupado. Vuelve a intentarlo dentro de un momento.
