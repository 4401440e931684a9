print-no-json = `print` escriu pàgines, i no té JSON
print-not-written = no s'ha escrit { $file }
print-bad-ending = { $file }: el nom ha d'acabar en .pdf, .html o .svg
print-font-without-pdf = --font és per a un PDF; el navegador fa servir els seus tipus de lletra
print-empty-course = no hi ha cap tècnica en aquest interval, que va de la més fàcil a la més difícil
