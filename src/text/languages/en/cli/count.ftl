count-at-limit = the count is cut at the limit; try --estimate, or --limit 0 to go on
count-stopped = a time or work limit came after { $found } solutions
count-too-few-samples = a limit came before sampling had met enough solutions
