verify-valid = valid: { $steps ->
        [one] { $steps } pas
       *[other] { $steps } passos
    }, { $branches ->
        [one] { $branches } bifurcació
       *[other] { $branches } bifurcacions
    }
verify-wrong = wrong: { $fault }
verify-unknown = unknown: s'ha acabat el temps
verify-no-trace = no has donat cap traça: indica un fitxer escrit per `explain --json`
verify-unreadable = no es pot llegir la traça
