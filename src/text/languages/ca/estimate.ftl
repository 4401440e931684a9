estimate-exact = { $estimate } (valor exacte)
estimate-interval = { $estimate } (interval del 95 %: de { $low } a { $high })
