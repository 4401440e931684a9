# The puzzles to print.

exercise-no-input = no puzzles given: name a file of them, or ask for new ones, as with
    -n 4 --level easy
exercise-input-and-recipe = give an input or the flags that make new puzzles, but not both
exercise-input-ignored = the flags ask for new puzzles, so standard input is not read; to print piped
    puzzles, leave out -n and the other flags that make new ones
exercise-none = there are no puzzles to print
exercise-too-many = the limit for one file is { $most } puzzles
exercise-only-givens = only the givens are printed, without the work done on them
exercise-no-key = { $fault ->
    [multiple] puzzle { $number } has several solutions, so it has no answer key or key step
    [none] puzzle { $number } has no solution, so it has no answer key or key step
   *[unknown] puzzle { $number } was not solved within the limit, so it has no answer key or key step
}; `whydoku check` says more
exercise-no-level = { $fault ->
    [multiple] puzzle { $number } has several solutions, so it has no level
    [none] puzzle { $number } has no solution, so it has no level
   *[unknown] puzzle { $number } was not solved within the limit, so it has no level
}; `whydoku check` says more
