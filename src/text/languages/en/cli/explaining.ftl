# `whydoku explain`

explaining-one-puzzle = --html and --svg take one puzzle: choose it with --pick N
explaining-html-has-every-step =
    --html writes every step; to open it at one, add #step-N to its address
explaining-no-such-step = there is no step { $number }: this solve has { $steps }
