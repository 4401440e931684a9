print-no-json = `print` escribe páginas, y no tiene JSON
print-not-written = no se ha escrito { $file }
print-bad-ending = { $file }: el nombre tiene que acabar en .pdf, .html o .svg
print-font-without-pdf = --font es para un PDF; el navegador usa sus propias fuentes
print-empty-course = no hay ninguna técnica en ese intervalo, que va de la más fácil a la más difícil
