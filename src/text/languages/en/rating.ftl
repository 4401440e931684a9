# One puzzle's level and rating.

rating-full-grid = The grid is full, so there is nothing to rate.
rating-level-label = Level:
rating-hardest-label = Hardest:
rating-hardest-unknown = unknown
rating-se-label = SE rating:
rating-se = { $rating } (the hardest step / the hardest up to the first digit / the first step)
rating-time-label = Time:
rating-time = about { $minutes } minutes, for a practised player
rating-only-singles = Singles are enough all the way.
rating-hurdles = Where singles run out, by how many of the { $cells } cells are filled:
rating-variant = The SE scale and the solving time do not apply to a variant.
