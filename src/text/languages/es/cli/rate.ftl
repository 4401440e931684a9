rate-unrated = sin puntuar: { $why }
