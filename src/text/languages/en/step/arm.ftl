# Forcing chains and nets: an assumption, and each move that it forces.

arm-trial-title = A short trial
arm-trial = Try it and see.

arm-suppose = Suppose { $claim }.
arm-suppose-aside = On the side, suppose { $claim }.
arm-then = Then { $claim }.
arm-with = With { $causes }, { $claim }.
# One of the $causes.
arm-earlier-removals = what was removed above
arm-only-digit = { $cell } can only be { $digit }
arm-only-place = the { $digit } of { $house } can only be in { $cell }

arm-refutation-gist = Suppose { $claim }. After { $moves } forced { $moves ->
    [one] move
   *[other] moves
}{ $trials ->
    [0] { "" }
    [one] { " " }and { $trials } side trial
   *[other] { " " }and { $trials } side trials
}, { $contradiction }.

# $outcomes are some of the next message.
arm-cases-gist = Each case rules out { $targets }: { $outcomes }.
arm-outcome = { $moves ->
    [0] { $last } does so at once
    [one] { $assumed } forces { $last } in { $moves } move
   *[other] { $assumed } forces { $last } in { $moves } moves
}
arm-every-case = In every case { $claims }.
