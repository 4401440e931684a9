# The titles of the levels, by their ids.

level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-extreme = extreme
