# What a hint says beside its steps.

advice-several = This puzzle has several solutions, so at some point you will have to choose.
advice-unread = This puzzle may have a rule that was not understood. Without it there is not exactly
    one solution, so your work cannot be fully checked.
advice-possible = It can: { $claim }.
advice-possible-in-some = It can: some solutions have it.
advice-only-search = Search shows this; no argument for it was found with the techniques in use.
advice-unsettled = No step was found that settles it.
advice-stuck = There is no mistake so far, but the techniques in use go no further.
advice-unsolvable = This puzzle has no solution as it is given.
advice-unknown = Unknown: a limit came before the answer.
advice-solved = The puzzle is solved, with no mistakes.

advice-mistakes = { $count ->
    [one] There is a mistake in your work.
   *[other] There are { $count } mistakes in your work.
}
advice-mistakes-in = { $count ->
    [one] There is a mistake in your work, in { $cells }.
   *[other] There are { $count } mistakes in your work, in { $cells }.
}
advice-wrong-digit = The { $digit } in { $cell } is wrong.
advice-breach = As the grid stands, { $claim }.
advice-missing-candidate = The candidate { $digit } was rubbed out of { $cell }, but it belongs there.
advice-undone = { $count ->
    [one] With that undone, here is why:
   *[other] With those undone, here is why for the first:
}

advice-look-at = Look at { $place }.
advice-look-for = Look at { $place }: { $title }.
advice-look-for-first = { advice-look-for } It is the first of { $count } steps that this takes.

advice-try-it = Try it and see: put it in, and follow what that forces.
advice-not-yet = Nothing simple rules out { $digit } in { $cell } yet. These { $count } steps lead there.
advice-noted = Your pencil marks already show that { $claims }. That is right, so go on from there.

advice-filled = { $cell } cannot be { $digit }: it is { $other }.
advice-taken = { $cell } cannot be { $digit }: { $house } has its { $digit } in { $other }.
advice-taken-by-clue = { $cell } cannot be { $digit }: it sees the { $digit } in { $other }, by { $name }.
advice-ruled-out = { $cell } cannot be { $digit }: that candidate has been ruled out.
# $answer is a whole sentence, such as those just above.
advice-so = So { $answer }
