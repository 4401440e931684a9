# The titles of the families of techniques, by their ids.

family-singles = singles
family-locked = locked
family-subsets = subsets
family-fish = fish
family-single-digit = single-digit
family-wings = wings
family-uniqueness = uniqueness
family-jigsaw = jigsaw
family-coloring = coloring
family-chains = chains
family-als = als
family-forcing = forcing
family-cages = cages
family-lines = lines
family-pairs = pairs
family-clues = clues
