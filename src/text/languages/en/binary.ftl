# A file that is not text, and what to do with it.

binary-refusal = expected text, but this is { binary-kind }: { binary-advice }
binary-kind = { $kind ->
    [png] a PNG image
    [jpeg] a JPEG image
    [gif] a GIF image
    [tiff] a TIFF image
    [webp] a WebP image
    [heic-or-avif] a HEIC or AVIF image
    [heic] a HEIC image
    [avif] an AVIF image
    [svg] an SVG image
    [bmp] a BMP image
    [pdf] a PDF
    [rtf] a rich text (RTF) document
    [zip] a workbook (.xlsx, .ods), document or zip archive
    [office] an Office workbook or document (.xls, .doc)
    [gzip] a gzip archive
    [xz] an xz archive
    [seven-zip] a 7z archive
    [zstd] a zstd archive
    [utf32] UTF-32 text
   *[data] binary data
}
binary-advice = { $advice ->
    [photo] this whydoku was built without its picture reader; type the rows into a text file, with . for a blank
    [picture] save it as a JPEG or PNG, take a screenshot of it, or type the rows into a text file
    [page] take a screenshot of the grid, or copy it into a plain text file, with . for a blank
    [workbook] save the sheet as CSV, or copy its cells and paste them as text
    [archive] unpack it first
    [encoding] save it as UTF-8
   *[document] copy the grid into a plain text file, with . for a blank
}
