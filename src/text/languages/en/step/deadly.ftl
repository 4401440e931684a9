# Patterns that would give a second solution.

deadly-grave = Without { $guardians }, every empty cell would have two candidates, and every house each
    of its missing digits twice.
deadly-grave-so = Such a grid never has exactly one solution. This puzzle does, so { $guardians } must
    be true.

deadly-not-given = { $filled } were worked out, not given.
deadly-swap = If all of them held only { $digits }, the two digits could be swapped there, and the
    puzzle would have a second solution.
deadly-one-cell = It has just one, so { $cell }, the only one of them that can be anything else, must
    be something else.
deadly-guardians = It has just one, so at least one of these is true: { $guardians }.

deadly-subset = Whichever it is, that cell and { $subset } use up { $digits } in { $house }.
deadly-target = If { $cell } were { $digit }, then none of those could be true.
# $forced are some of the next message.
deadly-target-forces = If { $cell } were { $digit }, { $forced }, and then none of those could be true.
deadly-forced = the { $digit } of { $house } would have to be in { $cell }
