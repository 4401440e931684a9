unread-warning = això no s'ha entès, i pot ser una regla: { $unread }; la resposta val per a les altres regles
    (--ignore-unread indica que no n'hi ha més)
unread-verdict = potser l'entrada té una regla que no s'ha entès; amb les regles llegides, { $count ->
        [0] no hi ha solució
       *[other] hi ha { $is_exact ->
            [true] { $count } solucions
           *[false] almenys { $count } solucions
        }
    }
