print-no-json = `print` writes pages, and has no JSON
print-not-written = { $file } was not written
print-bad-ending = { $file }: the name must end in .pdf, .html or .svg
print-font-without-pdf = --font is for a PDF; a browser uses its own
print-empty-course = no technique lies in that range, which goes from the easier to the harder
