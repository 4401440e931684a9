pdf-use-html = write an .html file and print it from a browser
pdf-not-built = this build lacks the `pdf` feature: { pdf-use-html }

cli-pdf-missing-character = { pdf-missing-character }: name a font that has it with --font FILE,
    or { pdf-use-html }
cli-pdf-complex-script = { pdf-complex-script }: { pdf-use-html }
cli-pdf-bad-font = --font: { pdf-bad-font }
