# Short chains that are told as shapes.

wing-strings-meet = { $cells } share { $house }, so at most one of them is { $digit }.
wing-strings-see = { $cells } see each other, so at most one of them is { $digit }.
wing-empty-rectangle = If { $claim }, that rules out { $blocked }, and the { $digit } of { $house } is
    in { $left }.

wing-pivot = The pivot { $pivot } sees two wings, { $first } and { $second }.
wing-xy = If the pivot is { $x }, then { $first } is { $z }; if it is { $y }, then { $second } is
    { $z }.
wing-xyz = If the pivot is { $x }, then { $first } is { $z }; if it is { $y }, then { $second } is
    { $z }; or else it is { $z } itself.

wing-w = { $first } and { $second } can each be only { $digits }.
wing-w-bridge = They cannot both be { $digit }: { $house } has room for { $digit } only in
    { $near_first }, which sees { $first }, and in { $near_second }, which sees { $second }.
