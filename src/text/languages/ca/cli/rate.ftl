rate-unrated = sense puntuar: { $why }
