cli-saved-not-a-trace = no és una traça de l'ordre `explain --json`: { $why }
