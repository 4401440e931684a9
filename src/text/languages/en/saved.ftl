# Why some text is not a stored trace. $why is one of the others, or what the JSON parser says.

saved-not-a-trace = not a stored trace: { $why }
saved-empty = it is empty
saved-unreadable = it cannot be read: { $error }
saved-no-object = expected an object that starts with { "{" }
saved-too-deep = it is nested deeper than the limit of { $most }
saved-too-large = it is too large for the memory
saved-other-format = it is in format { $format }, and this version reads format { $known }
saved-bad-puzzle = its puzzle: { $error }
