rate-unrated = not rated: { $why }
