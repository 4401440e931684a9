cli-advice-unsolvable = { advice-unsolvable } `whydoku check` busca la dada que falla.
