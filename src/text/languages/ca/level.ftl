level-easy = fàcil
level-medium = mitjà
level-hard = difícil
level-expert = expert
level-extreme = extrem
