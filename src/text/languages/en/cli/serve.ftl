serve-cannot-listen = cannot listen on { $host }, port { $port }; --port 0 picks a free port
serve-is-public = anyone who can reach { $address } on your network can use this app, and your processor; they
    cannot read or write your files
serve-how = open that address in a browser; Ctrl-C stops the server
serve-no-puzzle = the input holds no puzzle
serve-foreign = This server answers only its own page, at its own address.
serve-busy = The server is busy. Try again in a moment.
