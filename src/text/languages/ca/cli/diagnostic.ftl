diagnostic-error = error
diagnostic-warning = avís
diagnostic-note = nota
diagnostic-in-standard-input = entrada estàndard: { $fault }
diagnostic-in-argument = l'argument: { $fault }
diagnostic-in-file = { $name }: { $fault }
