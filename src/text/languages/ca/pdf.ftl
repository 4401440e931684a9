pdf-missing-character = el tipus de lletra del PDF no té { $character } (U+{ $code })
pdf-complex-script = { $text } és en una escriptura que el PDF no pot compondre
pdf-bad-font = no és un tipus de lletra TrueType o OpenType amb contorns: { $fault }
pdf-no-outlines = només té mapes de bits o contorns variables
