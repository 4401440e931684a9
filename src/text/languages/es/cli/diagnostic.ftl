diagnostic-error = error
diagnostic-warning = aviso
diagnostic-note = nota
diagnostic-in-standard-input = entrada estándar: { $fault }
diagnostic-in-argument = el argumento: { $fault }
diagnostic-in-file = { $name }: { $fault }
