# The Sudoku Explainer scale.

scale-not-a-rating = expected a rating such as 7.2, found { $found }
scale-not-minutes = expected minutes such as 5 or 7.5, found { $found }

# Why a puzzle has no rating.
scale-multiple = it has several solutions, so reasoning cannot finish it
scale-no-solution = it has no solution
scale-unknown = a limit came before the answer
scale-variant = the SE scale and the solving time do not apply to a variant

# The scale's names for its steps. Each must stay on one line.
scale-last-cell-of-a-house = last cell of a house
scale-hidden-single-in-a-box = hidden single in a box
scale-hidden-single-in-a-line = hidden single in a line
scale-direct-pointing = direct pointing
scale-direct-claiming = direct claiming
scale-direct-hidden-pair = direct hidden pair
scale-naked-single = naked single
scale-direct-hidden-triple = direct hidden triple
scale-pointing = pointing
scale-claiming = claiming
scale-naked-pair = naked pair
scale-x-wing = X-wing
scale-hidden-pair = hidden pair
scale-naked-triple = naked triple
scale-swordfish = swordfish
scale-hidden-triple = hidden triple
scale-xy-wing = XY-wing
scale-xyz-wing = XYZ-wing
scale-unique-rectangle-or-loop = unique rectangle or loop
scale-naked-quad = naked quad
scale-jellyfish = jellyfish
scale-hidden-quad = hidden quad
scale-bivalue-universal-grave = bivalue universal grave
scale-aligned-pair-exclusion = aligned pair exclusion
scale-chain-or-cycle = chain or cycle
scale-aligned-triple-exclusion = aligned triple exclusion
scale-nishio = Nishio
scale-cell-or-house-forcing-chains = cell or house forcing chains
scale-dynamic-forcing-chains = dynamic forcing chains
scale-dynamic-chains-with-patterns-inside = dynamic chains with patterns inside
scale-nested-chains = nested chains
scale-nested-forcing-chains = nested forcing chains
scale-nested-dynamic-chains = nested dynamic chains
scale-nested-dynamic-chains-with-patterns-inside = nested dynamic chains with patterns inside
