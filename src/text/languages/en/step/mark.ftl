# The key to a drawing: what each kind of mark stands for.

mark-placed = placed
mark-removed = removed
mark-reason = the reason
mark-filled = filled
mark-blocked = blocked
mark-line-numbers = #k line k of the step
mark-makes-true = makes true
mark-makes-false = makes false
mark-one-digit-shown = only the candidate { $digit } is shown

mark-pattern = the pattern
mark-rest-of-pattern = the rest of the pattern
mark-one-is-true = one of these is true
mark-fish = the fish
mark-fin = fin
mark-if-false = if false
mark-then-true = then true
mark-rest-of-set = rest of a set
mark-color-a = color A
mark-color-b = color B
mark-color-c = color C
mark-color-d = color D
mark-swappable = could be swapped
mark-subset = the subset
mark-stem = stem
mark-petal = petal
mark-tried-cells = the cells that are tried
mark-must-keep = must keep a digit
mark-forced = forced
mark-cases = the cases
mark-ruled-out = all ruled out
mark-supposed = supposed
mark-tried-in-turn = tried in turn
mark-must-be-here = must be in one of these
mark-cells-of-step = the cells of the step

