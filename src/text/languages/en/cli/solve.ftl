solve-clash = the givens clash: { $clash }
solve-cut = the list is cut at { $listed }; there are more solutions (--limit 0 lists all)
solve-unknown = a time or work limit was reached, so the rest of the list is unknown
solve-sum-needs-decimals = --euler-sum needs decimal digits: a grid of 9x9 or less
# $found is never 1.
solve-sum-takes-in = the sum takes in { $found } solutions for this puzzle
