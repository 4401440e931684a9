# Short statements about the grid, each a clause that is complete in itself. Sentences quote them.
# $count says how many things a list has.

claim-is = { $count ->
    [one] { $cells } is { $digit }
   *[other] { $digit } is in { $cells }
}
claim-is-not = { $count ->
    [one] { $cells } is not { $digit }
   *[other] { $digit } is not in { $cells }
}
claim-is-either = { $cell } is { $digits }
claim-either = { $first }, or { $second }
claim-cell-options = { $cell } must be { $digits }
claim-house-options = the { $digit } of { $house } must be in { $cells }
claim-clash = { $first } and { $second } are both { $digit }, in { $house }
claim-empty-cell = { $cell } has no digit left
claim-empty-house = { $house } has no place left for { $digit }
claim-supposing = Supposing { $assumptions }
