# Why a step or a trace does not hold. A message with no variable must stay on one line.

flaw-in-step = step { $number }: { $flaw }
flaw-after-step = after step { $number }: { $flaw }

flaw-no-such-cell = { $cell } is outside the grid
flaw-no-such-house = the grid has no { $house }
flaw-not-a-candidate = { $candidate } is not a candidate at this point
flaw-no-effect = it changes nothing
flaw-unjustified = its reason does not justify what it does to { $candidate }
flaw-misnamed = its reason is not that of a { $technique }
flaw-not-unique = it assumes one solution, but the puzzle is not proved to have no other

flaw-no-contradiction = the assumption ends in no contradiction
flaw-wrong-cases = the cases are not exactly the candidates of their rule
flaw-too-many-cells = too many cells are tried at once
flaw-no-links = the chain has no links
flaw-no-conflict = two neighbours in the chain could both be true
flaw-empty-side = a link has an empty side
flaw-link-not-strong = a strong link leaves out a candidate
flaw-set-not-almost-locked = a set is not almost locked
flaw-link-not-whole = a link is not between two whole digits of its set
flaw-cluster-count = coloring takes one cluster or two
flaw-empty-color = a color is empty
flaw-color-not-linked = a colored candidate is not linked to the others
flaw-empty-pattern = the pattern is empty
flaw-pattern-repeats = the pattern has a cell twice
flaw-pattern-digit-count = a cell of the pattern has other than two digits
flaw-pattern-fixed = the setter has fixed a cell of the pattern
flaw-pattern-other-digit = a cell of the pattern holds another digit
flaw-no-swap = the digits could not be swapped: a house has one of them other than twice
flaw-digit-too-large = a digit is too large for the grid
flaw-rule-satisfied = a rule that it relies on is satisfied already
flaw-contradiction-absent = the contradiction is not there
flaw-set-not-peers = the cells of a set do not all see each other
flaw-not-solved = the grid is not solved
flaw-clash-absent = the clash is not there
flaw-wrong-solutions = the solutions listed are not those that the trace reaches, in order
flaw-not-complete = it claims to be complete, but a branch ends at a limit
flaw-wrong-verdict = its verdict on the puzzle is wrong
flaw-no-cause = a contradiction names no cause
flaw-no-rule = a branch names no rule
flaw-out-of-time = the time ran out before it was checked
