practice-heading = Exercici { $number } de‿{ $count }
practice-how = f1c2=5 col·loca un número i f1c2-5 el treu. { practice-keys }
practice-keys = Escriu p per demanar una pista, r per veure la resposta o q per sortir.
practice-hint-words = p pista ajuda ? h
practice-show-words = r resposta mostra s
practice-quit-words = q surt sortir prou
practice-no-drill = no s'ha trobat cap posició per a aquest exercici; prova amb una altra --seed
practice-score = Encerts: { $right } ({ $at_once } a la primera). Pistes: { $hints }.
