# Writing puzzles in another format.

convert-refusal = the puzzle on line { $line }: { $refusal }
convert-no-canonical-form = only a classic 9x9 has a canonical form
convert-standard-symbols =
    the { $format } format is written in the standard symbols here; json keeps any
convert-work-as-givens = the { $format } format writes the player's digits just like givens
convert-work-lost = the { $format } format keeps only the givens, not the player's work
