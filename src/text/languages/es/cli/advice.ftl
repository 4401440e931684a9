cli-advice-unsolvable = { advice-unsolvable } `whydoku check` busca el dato que falla.
