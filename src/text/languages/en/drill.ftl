# A position in which to find one technique.

drill-find = { $places ->
    [true] { $technique }: find one, and say what it places.
   *[false] { $technique }: find one, and say what it removes.
}
drill-find-any = Find the easiest way on, and say what it places or removes.
drill-right = Right.

drill-no-claim = Name a cell and a digit: r1c2=5 places it, and r1c2-5 removes it.
# The words that make an answer a removal.
drill-removal-words = not remove
drill-outside = { $cell } is outside the { $size }x{ $size } grid.
drill-no-digit = This grid has no digit { $digit }.

## Wrong answers

drill-filled = { $cell } is already filled.
drill-no-candidate = { $digit } is already ruled out of { $cell }.
drill-false = No: { $cell } is not { $digit } in the solution.
drill-true = No: { $cell } is { $digit } in the solution, so nothing can remove it.
drill-other-effect = { $is_placed ->
    [true] That is true, but { $technique } only removes candidates. Say which.
   *[false] That is true, but { $technique } places a digit. Say which.
}
drill-placed-unshown = { $is_named ->
    [true] { $cell } is indeed { $digit }, but no { $technique } shows that here.
   *[false] { $cell } is indeed { $digit }, but the easiest way on does not show that.
}
drill-removed-unshown = { $is_named ->
    [true] { $cell } is indeed not { $digit }, but no { $technique } shows that here.
   *[false] { $cell } is indeed not { $digit }, but the easiest way on does not show that.
}
