chain-almost-locked = És un conjunt quasi tancat: si perd un número, ha de contenir tots els altres.
chain-first-set = Les { $spelled } caselles { $cells } només admeten { $digits }. { chain-almost-locked }
chain-other-set = De la mateixa manera, les { $spelled } caselles { $cells } només admeten { $digits }.
chain-first-link = Suposa que { $premise }. Llavors { $result }.
chain-next-link = Llavors { $premise }, així que { $result }.
chain-other-candidate = és { $digit }, l'únic candidat que li queda
chain-set-locks = { $cells } han de contenir { $digits }, i { $claim }
chain-gist = Suposa que { $premise }. Una cadena de‿{ $count } enllaços mostra llavors que { $result }.
chain-loop = Llavors { $premise }, tal com havíem suposat, així que la cadena és un bucle: o es compleix tota, o
    es compleix tot el contrari.
chain-loop-so = En tots dos casos, { $claims }.
chain-contradiction = Això és una contradicció, així que en realitat { $claim }.
