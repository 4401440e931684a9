progress-how = Prueba `whydoku learn { $id }` y `whydoku practice { $id }`, o `whydoku practice` para mezclar
    técnicas.
progress-kept-in = El registro se guarda en { $file }.
progress-off = WHYDOKU_PROGRESS está desactivado, así que no se añade nada a { $file }.
progress-no-home = no hay carpeta personal donde guardar el progreso; define WHYDOKU_HOME
progress-not-kept = el progreso no se está guardando: { $error }
progress-set-aside = { $file }: { $fault }; se guarda como { $aside } y se empieza un registro nuevo
