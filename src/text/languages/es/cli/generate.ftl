generate-stopped = se han creado { $made } de { $count }: { $why }
