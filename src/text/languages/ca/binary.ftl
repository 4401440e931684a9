binary-refusal = s'esperava text, però això és { binary-kind }: { binary-advice }
binary-kind = { $kind ->
    [png] una imatge PNG
    [jpeg] una imatge JPEG
    [gif] una imatge GIF
    [tiff] una imatge TIFF
    [webp] una imatge WebP
    [heic-or-avif] una imatge HEIC o AVIF
    [heic] una imatge HEIC
    [avif] una imatge AVIF
    [svg] una imatge SVG
    [bmp] una imatge BMP
    [pdf] un PDF
    [rtf] un document de text enriquit (RTF)
    [zip] un full de càlcul (.xlsx, .ods), un document o un arxiu zip
    [office] un full de càlcul o un document de l'Office (.xls, .doc)
    [gzip] un arxiu gzip
    [xz] un arxiu xz
    [seven-zip] un arxiu 7z
    [zstd] un arxiu zstd
    [utf32] text en UTF-32
   *[data] un fitxer binari
}
binary-advice = { $advice ->
    [photo] aquest whydoku es va compilar sense el lector d'imatges; escriu les files en un fitxer de text,
        amb . a les caselles buides
    [picture] desa-la com a JPEG o PNG, fes-ne una captura de pantalla o escriu les files en un fitxer de text
    [page] fes una captura de la graella, o copia-la en un fitxer de text, amb . a les caselles buides
    [workbook] desa el full com a CSV, o copia'n les cel·les i enganxa-les com a text
    [archive] descomprimeix-lo primer
    [encoding] desa'l com a UTF-8
   *[document] copia la graella en un fitxer de text, amb . a les caselles buides
}
