# What a format cannot hold.

write-only-read = the { $format } format is only read, and not written; json holds everything
write-no-size = the { $format } format cannot hold a { $size }x{ $size } grid; json holds everything
write-no-boxes =
    the { $format } format cannot hold boxes { $height } high and { $width } wide; json holds
    everything
write-no-regions = the { $format } format cannot hold these jigsaw regions; json holds everything
write-no-houses =
    the { $format } format cannot hold the extra houses, such as { $house }; json holds everything
write-no-lists =
    the { $format } format cannot hold the candidate lists of a Sukaku as rules; json holds
    everything
write-no-clue = the { $format } format cannot hold the rule `{ $rule }`; rules and json hold every rule
write-no-second = the { $format } format holds one puzzle; json holds any number
