estimate-exact = { $estimate } (valor exacto)
estimate-interval = { $estimate } (intervalo del 95 %: de { $low } a { $high })
