cli-saved-not-a-trace = not a trace from `explain --json`: { $why }
