# A number of solutions, such as 288 or 6.67e21.

estimate-exact = { $estimate } (exact)
estimate-interval = { $estimate } (95% interval { $low } to { $high })
