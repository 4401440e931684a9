# The summaries of `--help`. Each must stay on one line.

help-whydoku = Solves sudoku the way a person does, and says why.

help-group-solver = For a solver:
help-group-setter = For a setter:
help-group-teacher = For a learner or a teacher:
help-group-tools = Tools:
help-options = For every command:

help-command-hint = Give the least that gets you moving, or find your mistake
help-command-explain = Solve step by step, with reasons, and branch when stuck
help-command-solve = Print every solution, in lexicographic order
help-command-play = Type a puzzle in, or solve one with a tutor
help-command-serve = Run the browser app: play, watch, set, learn and teach
help-command-check = Say whether a puzzle has one solution, and what would mend it
help-command-count = Count the solutions
help-command-rate = Give the level, the hardest technique and the SE rating
help-command-generate = Make new puzzles, by level or by technique
help-command-learn = List the techniques, or teach one with a drawn example
help-command-practice = Drill a technique, or a mix of them
help-command-progress = Show what you have practised, and what to learn next
help-command-print = Make worksheets with a key and worked steps, or a whole course
help-command-convert = Write puzzles in another format
help-command-verify = Check a saved trace, step by step
help-command-completions = Print the script that completes commands and flags in a shell
help-command-man = Print the manual page
