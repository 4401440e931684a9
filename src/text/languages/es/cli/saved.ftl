cli-saved-not-a-trace = no es una traza de `explain --json`: { $why }
