pdf-use-html = escriu un fitxer .html i imprimeix-lo des d'un navegador
pdf-not-built = aquesta versió es va compilar sense `pdf`: { pdf-use-html }
cli-pdf-missing-character = { pdf-missing-character }: indica un tipus de lletra que el tingui amb --font
    FITXER, o { pdf-use-html }
cli-pdf-complex-script = { pdf-complex-script }: { pdf-use-html }
cli-pdf-bad-font = --font: { pdf-bad-font }
