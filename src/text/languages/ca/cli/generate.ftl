generate-stopped = se n'han creat { $made } de‿{ $count }: { $why }
