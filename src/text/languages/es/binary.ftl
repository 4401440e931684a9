binary-refusal = se esperaba texto, pero esto es { binary-kind }: { binary-advice }
binary-kind = { $kind ->
    [png] una imagen PNG
    [jpeg] una imagen JPEG
    [gif] una imagen GIF
    [tiff] una imagen TIFF
    [webp] una imagen WebP
    [heic-or-avif] una imagen HEIC o AVIF
    [heic] una imagen HEIC
    [avif] una imagen AVIF
    [svg] una imagen SVG
    [bmp] una imagen BMP
    [pdf] un PDF
    [rtf] un documento de texto enriquecido (RTF)
    [zip] una hoja de cálculo (.xlsx, .ods), un documento o un archivo zip
    [office] una hoja de cálculo o un documento de Office (.xls, .doc)
    [gzip] un archivo gzip
    [xz] un archivo xz
    [seven-zip] un archivo 7z
    [zstd] un archivo zstd
    [utf32] texto en UTF-32
   *[data] un archivo binario
}
binary-advice = { $advice ->
    [photo] este whydoku se compiló sin el lector de imágenes; escribe las filas en un archivo de texto, con .
        en las casillas vacías
    [picture] guárdala como JPEG o PNG, haz una captura de pantalla o escribe las filas en un archivo de texto
    [page] haz una captura de la cuadrícula, o cópiala en un archivo de texto, con . en las casillas vacías
    [workbook] guarda la hoja como CSV, o copia sus celdas y pégalas como texto
    [archive] descomprímelo primero
    [encoding] guárdalo como UTF-8
   *[document] copia la cuadrícula en un archivo de texto, con . en las casillas vacías
}
