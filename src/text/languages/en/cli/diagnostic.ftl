# Standard error.

diagnostic-error = error
diagnostic-warning = warning
diagnostic-note = note
diagnostic-in-standard-input = standard input: { $fault }
diagnostic-in-argument = the argument: { $fault }
diagnostic-in-file = { $name }: { $fault }
