chain-almost-locked = Es un conjunto casi cerrado: si pierde un número, tiene que contener todos los demás.
chain-first-set = Las { $spelled } casillas { $cells } solo admiten { $digits }. { chain-almost-locked }
chain-other-set = Del mismo modo, las { $spelled } casillas { $cells } solo admiten { $digits }.
chain-first-link = Supón que { $premise }. Entonces { $result }.
chain-next-link = Entonces { $premise }, así que { $result }.
chain-other-candidate = es { $digit }, el único candidato que le queda
chain-set-locks = { $cells } tienen que contener { $digits }, y { $claim }
chain-gist = Supón que { $premise }. Una cadena de { $count } enlaces muestra entonces que { $result }.
chain-loop = Entonces { $premise }, como habíamos supuesto, así que la cadena es un bucle: o se cumple toda, o
    se cumple todo lo contrario.
chain-loop-so = En los dos casos, { $claims }.
chain-contradiction = Eso es una contradicción, así que en realidad { $claim }.
