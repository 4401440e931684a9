# Why a PDF could not be made.

pdf-missing-character = the PDF's font has no { $character } (U+{ $code })
pdf-complex-script = { $text } is in a script that the PDF cannot set
pdf-bad-font = not a TrueType or OpenType font with outlines: { $fault }
pdf-no-outlines = it has only bitmaps or variable outlines
