# $why says what stopped the next one.
generate-stopped = made { $made } of { $count }: { $why }
