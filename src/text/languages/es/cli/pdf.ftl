pdf-use-html = escribe un archivo .html e imprímelo desde un navegador
pdf-not-built = esta versión se compiló sin `pdf`: { pdf-use-html }
cli-pdf-missing-character = { pdf-missing-character }: indica una fuente que lo tenga con --font ARCHIVO, o
    { pdf-use-html }
cli-pdf-complex-script = { pdf-complex-script }: { pdf-use-html }
cli-pdf-bad-font = --font: { pdf-bad-font }
