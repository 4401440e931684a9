# `whydoku verify`

verify-valid = valid: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, { $branches ->
        [one] { $branches } branch
       *[other] { $branches } branches
    }
verify-wrong = wrong: { $fault }
verify-unknown = unknown: the time ran out
verify-no-trace = no trace given: name a file that `explain --json` wrote
verify-unreadable = cannot read the trace
