cli-advice-unsolvable = { advice-unsolvable } `whydoku check` looks for the faulty clue.
