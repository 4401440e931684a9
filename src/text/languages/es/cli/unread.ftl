unread-warning = esto no se ha entendido, y puede ser una regla: { $unread }; la respuesta vale para las demás
    reglas (--ignore-unread indica que no hay más)
unread-verdict = puede que la entrada tenga una regla que no se ha entendido; con las reglas leídas, { $count ->
        [0] no hay solución
       *[other] hay { $is_exact ->
            [true] { $count } soluciones
           *[false] al menos { $count } soluciones
        }
    }
