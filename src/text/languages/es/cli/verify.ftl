verify-valid = valid: { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }, { $branches ->
        [one] { $branches } bifurcación
       *[other] { $branches } bifurcaciones
    }
verify-wrong = wrong: { $fault }
verify-unknown = unknown: se ha acabado el tiempo
verify-no-trace = no has dado ninguna traza: indica un archivo escrito por `explain --json`
verify-unreadable = no se puede leer la traza
