generate-gave-up = no such puzzle was found within the limit; it may be very rare or impossible, so
    try another seed or ask for less
# $why is one of the messages below. Techniques and levels are given by their ids.
generate-impossible = no puzzle can meet this request: { $why }

generate-other-level = { $technique } makes a puzzle { $level }, not { $wanted }
generate-no-technique = none of the techniques allowed is { $level }
generate-needs-jigsaw = the law of leftovers needs a jigsaw
generate-off-the-scale = ratings run from 1.0 to about 12, the lower first
generate-no-minutes = the minutes must run from the lower to the higher, and end above 0
generate-too-many-clues = a { $size }x{ $size } puzzle has at most { $most } clues
generate-too-large-for-minimal = proving a puzzle minimal is limited to { $size }x{ $size }
generate-symbol-count = a { $size }x{ $size } grid needs { $size } symbols
generate-needs-variant = { $technique } needs the clues of a variant
generate-killer-with-givens = a killer has no givens; `cage` mixes cages with givens
generate-beginner-too-large = a beginner's puzzle is at most { $size }x{ $size }
generate-beginner-too-hard = a beginner's puzzle is easy, has clues to spare, and is no variant
