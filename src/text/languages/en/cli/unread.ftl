# Parts of an input that may stand for a rule, and were not understood.

unread-warning = not understood, and it may be a rule: { $unread }; the answer is for the other rules
    (--ignore-unread says that those are all)
unread-verdict = the input may have a rule that was not understood; under the rules that were read,
    { $count ->
        [0] there is no solution
       *[other] there are { $is_exact ->
            [true] { $count } solutions
           *[false] at least { $count } solutions
        }
    }
