# The inputs on the command line.

input-none =
    no puzzle given: name a file, paste the puzzle in quotes after the command, or type it in with
    `whydoku play --edit`
input-pick-beyond = --pick { $pick }: the input has only { $found }
input-no-cells = the grid has no cells
input-tall-boxes =
    there is no solution with wide boxes ({ $height }x{ $width }), but there is with tall ones:
    try --box { $width }x{ $height }

input-givens-empty = it holds no puzzle
input-givens-several = it must hold just one puzzle
input-givens-unlike =
    --givens has another size or other symbols than the position; --symbols sets both
input-givens-misfit = the position does not fit --givens
