pdf-missing-character = la fuente del PDF no tiene { $character } (U+{ $code })
pdf-complex-script = { $text } está en una escritura que el PDF no puede componer
pdf-bad-font = no es una fuente TrueType u OpenType con contornos: { $fault }
pdf-no-outlines = solo tiene mapas de bits o contornos variables
