lesson-particulars = Level: { $level }. Family: { $family }.
lesson-aliases = Also known as: { $aliases }.
lesson-heading-spot = How to spot it
lesson-heading-example = An example
lesson-heading-practice = Practice
lesson-heading-all = Sudoku techniques

## For each technique: its idea in a line, why it works, and where to look for it.

lesson-summary-full-house = Fill the last empty cell of a house.
lesson-idea-full-house =
    A house is a row, a column or a box, and it holds each digit once. When only one of its cells is
    empty, the one digit that is missing goes there.
lesson-spot-full-house =
    Look for a house that is nearly full, and count through the digits until one is absent.

lesson-summary-hidden-single = A digit has one place left in a house.
lesson-idea-hidden-single =
    Every house needs every digit. If all but one of its empty cells are closed to a digit, the
    digit goes in that one, whatever else might have fitted there.
lesson-spot-hidden-single =
    Choose a digit that is already common. Run your eye along the rows and columns that have it, and
    see which box is left with a single gap. Then try the same for rows and columns.

lesson-summary-naked-single = A cell has one digit left.
lesson-idea-naked-single =
    A cell cannot repeat a digit of its row, its column or its box: those are the cells that it
    sees. If they rule out all the digits but one, the cell takes that one.
lesson-spot-naked-single =
    Try the cells where a crowded row meets a crowded column. With pencil marks, look for a cell
    that has a single mark.

lesson-summary-pointing = A box keeps a digit within one line.
lesson-idea-pointing =
    If all the places for a digit in a box lie in one row or column, the box will supply that line's
    copy of the digit. The rest of the line cannot have it.
lesson-spot-pointing =
    While you scan a box for a hidden single, notice when the two or three places that remain are in
    line. Follow that line out of the box.

lesson-summary-claiming = A line keeps a digit within one box.
lesson-idea-claiming =
    If all the places for a digit in a row or column lie in one box, the line will supply that box's
    copy of the digit. The rest of the box cannot have it.
lesson-spot-claiming =
    Take a line with few empty cells. For each digit that it lacks, ask whether its places all fall
    in the same box.

lesson-summary-naked-pair = Two cells of a house share just two digits.
lesson-idea-naked-pair =
    When two cells of a house can hold only the same two digits, one takes each. You need not know
    which way round: both digits are spoken for, and leave the other cells of the house.
lesson-spot-naked-pair =
    Look for two cells with the same two pencil marks, and check whether they share a house. They
    may share two, and then they clear both.

lesson-summary-hidden-pair = Two digits fit just two cells of a house.
lesson-idea-hidden-pair =
    When two digits of a house have only the same two cells to go to, they fill those cells. Every
    other candidate of the two cells can be rubbed out.
lesson-spot-hidden-pair =
    Note the digits that have exactly two places in a house, and watch for two that have the same
    places.

lesson-summary-naked-triple = Three cells of a house share just three digits.
lesson-idea-naked-triple =
    Three cells of a house that have only three digits between them will use all three. No cell
    needs to show all of them: 12, 23 and 13 make a triple. The digits leave the other cells of the
    house.
lesson-spot-naked-triple =
    In a house with several open cells, take those with two or three marks, and try to gather three
    without meeting a fourth digit.

lesson-summary-hidden-triple = Three digits fit just three cells of a house.
lesson-idea-hidden-triple =
    If three digits of a house are confined to three cells, they fill those cells, and no other
    digit can be there. A digit need not appear in all three.
lesson-spot-hidden-triple =
    List the digits that have two or three places in a house. See whether some three of them stay
    within the same three cells.

lesson-summary-x-wing = Two lines keep a digit within two crossing lines.
lesson-idea-x-wing =
    Suppose that two rows have room for a digit only in the same two columns. The four cells make a
    rectangle, and the digit takes one of its diagonals. Either way both columns get their copy, so
    it leaves the rest of them. Rows and columns can change parts.
lesson-spot-x-wing =
    Work on one digit. Mark each row where it has exactly two places, and look for two whose places
    line up. Then do the same with columns.

lesson-summary-swordfish = Three lines keep a digit within three crossing lines.
lesson-idea-swordfish =
    Three rows need three copies of a digit. If all their places lie in three columns, those copies
    use the columns up, and the digit leaves the columns' other cells. Rows and columns can change
    parts.
lesson-spot-swordfish =
    For one digit, write down the columns of each row that has two or three places. Look for three
    rows that name only three columns between them.

lesson-summary-skyscraper = Two parallel pairs of places, level at one end.
lesson-idea-skyscraper =
    Two parallel lines each have just two places for a digit, and one place of each lies in the same
    crossing line. Those two cannot both hold it, so at least one of the other two, the roofs, does.
    A cell that sees both roofs cannot.
lesson-spot-skyscraper =
    Look for an X-Wing with one corner out of line. The removals are usually in the boxes of the
    roofs.

lesson-summary-two-string-kite = A row's pair and a column's pair meet in a box.
lesson-idea-two-string-kite =
    A row and a column each have just two places for a digit, and one place of each lies in the same
    box. The box can take only one, so at least one of the far ends holds the digit. A cell that
    sees both far ends cannot.
lesson-spot-two-string-kite =
    For one digit, find a box from which one two-place row and one two-place column set out. Check
    the cell that is level with both far ends.

lesson-summary-turbot-fish = Two pairs of places, joined at one end.
lesson-idea-turbot-fish =
    Two houses each have just two places for a digit, and a place of one sees a place of the other.
    Those cannot both hold it, so one of the two free ends does, and it leaves the cells that see
    both. The skyscraper and the kite are special cases; what is left has a box as one of its
    houses.
lesson-spot-turbot-fish =
    Start from a box with two places for a digit. Look along the lines through each for one end of
    another pair.

lesson-summary-empty-rectangle = A box keeps a digit within one row and one column.
lesson-idea-empty-rectangle =
    If a box's places for a digit all lie on one row and one column, the digit is on one arm of that
    cross or the other. Add a line with two places, one of them in line with an arm. Then either the
    far place holds the digit, or the other arm does, so the cell that sees both cannot.
lesson-spot-empty-rectangle =
    Find a box where a digit's places form an L, a T or a cross. Follow each arm outward until it
    meets one end of a two-place line.

lesson-summary-xy-wing = A two-digit cell forces the same digit into one of two others.
lesson-idea-xy-wing =
    A pivot cell holds X or Y. It sees one cell that holds X or Z, and another that holds Y or Z.
    Whichever the pivot takes, one of those two wings becomes Z. A cell that sees both cannot be Z.
lesson-spot-xy-wing =
    Look only at cells with two marks. Find three that use three digits in three different pairs,
    with one of them in sight of the other two.

lesson-summary-xyz-wing = An XY-Wing whose pivot may hold the digit too.
lesson-idea-xyz-wing =
    A pivot holds X, Y or Z, and sees an XZ cell and a YZ cell. If it is not Z itself, it makes one
    of them Z. So a cell that sees all three cannot be Z.
lesson-spot-xyz-wing =
    Start from a cell with three marks. Look for two of its pairs, one in its box and one along its
    row or column. The removals are on that line, inside the box.

lesson-summary-w-wing = Two equal pairs are tied by a digit's two places.
lesson-idea-w-wing =
    Two cells that do not see each other both hold X or Y. Elsewhere a house has just two places for
    X, and each sees one of the cells. Were both cells X, that house would have none. So one of them
    is Y, and a cell that sees both is not.
lesson-spot-w-wing =
    Find two distant cells with the same two marks, and a candidate that both of them see. Then look
    for a house that ties their other digit.

lesson-summary-unique-rectangle = Avoid four cells whose two digits could swap.
lesson-idea-unique-rectangle =
    Four open cells at the corners of a rectangle, in two boxes, cannot end up with just two digits:
    the digits could be swapped, and the puzzle would have a second solution. So if it has only one,
    some corner takes another digit.
lesson-spot-unique-rectangle =
    Look for the same pair of marks at two or three corners. With three, the fourth corner loses
    both digits. With two, ask what the extra marks of the other corners have in common.

lesson-summary-hidden-rectangle = A digit's only places would force a swappable rectangle.
lesson-idea-hidden-rectangle =
    One corner of a rectangle in two boxes holds only X or Y. In the row and column of the opposite
    corner, X fits nowhere outside the rectangle. A Y in that corner would force X, Y, X into the
    rest, and the digits could swap. In a puzzle with one solution, that corner is not Y.
lesson-spot-hidden-rectangle =
    From a cell with two marks, find three more corners that have both among theirs. Count each
    digit's places in the two lines through the far corner.

lesson-summary-avoidable-rectangle = Do not complete a swappable rectangle of your own digits.
lesson-idea-avoidable-rectangle =
    Digits that you filled in could be swapped as well as pencil marks could; only givens are fixed.
    So in a puzzle with one solution, a rectangle in two boxes with no given corner never ends up
    with just two digits.
lesson-spot-avoidable-rectangle =
    Keep your own digits distinct from the givens. When three of them read X, Y, X around such a
    rectangle, the fourth corner is not Y.

lesson-summary-unique-loop = Avoid a longer ring of cells whose two digits could swap.
lesson-idea-unique-loop =
    Six or more open cells can form a ring in which every house that is touched holds exactly two of
    them. If they ended up with just two digits, the digits could swap. In a puzzle with one
    solution, some cell of the ring takes another digit.
lesson-spot-unique-loop =
    When one pair of marks turns up in many cells, walk from one to the next by rows and columns,
    and see whether a cell with an extra mark closes the ring.

lesson-summary-bug = Avoid a grid in which every open cell has two digits.
lesson-idea-bug =
    If every open cell had two candidates, and every candidate two places in each of its houses,
    then solutions would come in pairs. A puzzle with one solution never gets there, so one of the
    few candidates that spoil the pattern is true.
lesson-spot-bug =
    Late in a solve, see whether all the cells but one have two marks. In that one, the true digit
    is the one that appears three times in its row.

lesson-summary-naked-quad = Four cells of a house share just four digits.
lesson-idea-naked-quad =
    Four cells of a house that have only four digits between them will use all four, so those digits
    leave the other cells of the house.
lesson-spot-naked-quad =
    Try houses with many open cells. Set aside the cells with the most marks, and count the
    different digits in those that remain.

lesson-summary-hidden-quad = Four digits fit just four cells of a house.
lesson-idea-hidden-quad =
    If four digits of a house are confined to four cells, they fill those cells, and no other digit
    can be there.
lesson-spot-hidden-quad =
    Try a house that is nearly empty. Look for a group of digits that are all shut out of the same
    cells, often by one well-filled box or line.

lesson-summary-jellyfish = Four lines keep a digit within four crossing lines.
lesson-idea-jellyfish =
    If all the places for a digit in four rows lie in four columns, those rows use up the columns'
    copies, and the digit leaves the columns' other cells. Rows and columns can change parts.
lesson-spot-jellyfish =
    Choose a digit that has hardly been placed. List the columns of each row with four places or
    fewer, and look for four rows that name only four.

lesson-summary-finned-x-wing = An X-Wing with spare places in one corner's box.
lesson-idea-finned-x-wing =
    A pattern would be an X-Wing but for a spare place or two, the fin. Either the fin holds the
    digit, or the X-Wing is real. A cell that the X-Wing would clear, and that also sees the fin,
    loses the digit both ways. The corner by the fin may even be missing.
lesson-spot-finned-x-wing =
    When an X-Wing just fails, check whether the places that spoil it share a box with a corner. The
    removals are in that box.

lesson-summary-law-of-leftovers = What sticks out of a band of lines matches what sticks in.
lesson-idea-law-of-leftovers =
    In a jigsaw, a few neighbouring lines hold the same digits as an equal number of regions. Take
    away the cells that they share, and the leftovers of the lines must hold the same digits as the
    leftovers of the regions. A digit that one side cannot have leaves the other.
lesson-spot-law-of-leftovers =
    Lay a ruler between two rows or columns where few regions cross it. Compare the cells that poke
    over from each side.

lesson-summary-remote-pair = A path of equal pairs alternates its two digits.
lesson-idea-remote-pair =
    Along a path of cells that all hold X or Y, each in sight of the next, the digits alternate. Two
    cells an odd number of moves apart hold one X and one Y, so a cell that sees both has neither.
lesson-spot-remote-pair =
    Find four or more cells with the same two marks, and label them odd and even as you go along.

lesson-summary-simple-coloring = Color a digit's either-or places in two colors.
lesson-idea-simple-coloring =
    Where a house has two places for a digit, exactly one is true. Give them opposite colors, and
    spread the colors through every such house. One color is wholly true. So a place that sees both
    colors is false, and so is a color that appears twice in a house.
lesson-spot-simple-coloring =
    Take a digit with many two-place houses, and mark its places with two signs, such as a ring and
    a square, until no more can be reached.

lesson-summary-finned-swordfish = A swordfish with spare places in one box.
lesson-idea-finned-swordfish =
    Three lines would make a swordfish but for a fin of spare places. Either the fin holds the digit
    or the swordfish is real, so the digit leaves the cells that the swordfish would clear and that
    also see the fin.
lesson-spot-finned-swordfish =
    Look for three rows that fit three columns once the places in one box are overlooked. Check
    those columns inside that box.

lesson-summary-finned-jellyfish = A jellyfish with spare places in one box.
lesson-idea-finned-jellyfish =
    Four lines would make a jellyfish but for a fin of spare places. Either the fin holds the digit
    or the jellyfish is real, so the digit leaves the cells that the jellyfish would clear and that
    also see the fin.
lesson-spot-finned-jellyfish =
    Copy one digit's places onto a blank grid. Overlook one box's spare places at a time, and search
    for four rows within four columns.

lesson-summary-multi-coloring = Play two colored groups of one digit against each other.
lesson-idea-multi-coloring =
    Simple coloring may leave separate groups, each with its own two colors. If a color of one group
    sees a color of another, they are not both true, so one of their opposites is. A place that sees
    both opposites is false. So is a color that sees both colors of another group.
lesson-spot-multi-coloring =
    When coloring stalls, start a second group with two new signs, and look for houses where the
    groups meet.

lesson-summary-3d-medusa = Color either-or candidates across all the digits.
lesson-idea-3d-medusa =
    The two marks of a cell are an either-or choice, just as a digit's two places in a house are.
    Color through both kinds, and one color is still wholly true. A candidate that conflicts with
    both colors is false, and so is a color that breaks a rule.
lesson-spot-3d-medusa =
    Begin as for simple coloring, and change digit whenever you reach a cell with two marks. Watch
    for a cell or a house that collects both colors, or one of them twice.

lesson-summary-x-chain = A chain of either-or places for one digit.
lesson-idea-x-chain =
    If one of a digit's two places in a house is false, the other is true, and that makes false any
    place that it sees. Repeat, and you show that if the first place of the chain is false, the last
    is true. A cell that sees both ends cannot hold the digit.
lesson-spot-x-chain =
    Draw a line between the places of every two-place house of one digit. Join three or more of
    these end to end, wherever one end sees another.

lesson-summary-xy-chain = A chain of cells with two digits each.
lesson-idea-xy-chain =
    If a cell with two marks is not Z, it is its other digit. That takes a mark from the next such
    cell, and settles it, and so on. If the last cell comes out as Z, then one end or the other is
    Z, and a cell that sees both is not.
lesson-spot-xy-chain =
    In a grid rich in two-mark cells, choose two that share a digit and both see another candidate
    for it. Then look for a path between them.

lesson-summary-aic = A chain that mixes cells and places.
lesson-idea-aic =
    A strong link joins two candidates of which at least one is true: a cell's two marks, or a
    digit's two places. A weak link joins two that cannot both be. Alternate them, with a strong
    link at each end, and one end is true, so whatever conflicts with both is false. If the ends
    conflict too, the chain is a loop, and each weak link makes removals of its own.
lesson-spot-aic =
    Start at a strong link, and say "if not this, then that, so not that, so this" as you go. After
    each true candidate, check whether it and the start have an enemy in common.

lesson-summary-grouped-aic = A chain whose links may be groups of cells.
lesson-idea-grouped-aic =
    A link need not end at one cell. "The digit is in one of these cells" serves as well, if the
    next candidate sees them all. Such groups come from the cells that a box shares with a line, and
    from almost locked sets. The chain then works like any other.
lesson-spot-grouped-aic =
    When a chain stops at a house with three or four places, see whether those ahead of you lie in
    one box and one line, and carry on from them together.

lesson-summary-wxyz-wing = Four cells with four digits, only one of which can repeat.
lesson-idea-wxyz-wing =
    Four cells hold four digits between them. For three of the digits, all the places see each
    other, so each fills one cell at most. The fourth digit, Z, is therefore needed, and a cell that
    sees all its places cannot be Z.
lesson-spot-wxyz-wing =
    Search one box and one line through it for four cells that would be a naked quad if they all
    shared a house.

lesson-summary-sue-de-coq = A box and a line share out the digits of their crossing.
lesson-idea-sue-de-coq =
    Take two or three cells where a line crosses a box, with some more from the line and some from
    the box. If they have as many digits as cells, and no digit can appear twice among them, every
    digit is used. Each leaves the rest of the house that confines it.
lesson-spot-sue-de-coq =
    Look for two cells of a crossing with four digits between them, or three with five. Then find a
    two-mark cell in the line and another in the box, which take different pairs of those digits.

lesson-summary-als-xz = Two almost locked sets compete for a digit.
lesson-idea-als-xz =
    An almost locked set is some cells of a house with one digit more than there are cells: if it
    loses any digit, it needs all the rest. When two sets cannot both have X, one of them loses it.
    So a digit Z that they share is in one or the other, and leaves the cells that see all its
    places in both.
lesson-spot-als-xz =
    Start with a two-mark cell, which is the smallest such set. Look in the houses around it for a
    larger set that has both of its digits.

lesson-summary-als-xy-wing = An XY-Wing made of almost locked sets.
lesson-idea-als-xy-wing =
    An almost locked set has one digit more than it has cells, so it can do without only one. A
    middle set competes for X with a second set, and for Y with a third. It keeps at least one, so
    one of the outer sets needs all its other digits. A digit that the outer sets share leaves the
    cells that see all its places in both.
lesson-spot-als-xy-wing =
    When an XY-Wing fails because a cell has a mark too many, try joining that cell to a neighbour.

lesson-summary-als-chain = A chain of almost locked sets.
lesson-idea-als-chain =
    An almost locked set that loses one digit needs all its others. One of those is then lost to the
    next set, and so on. If denying Z to the first set forces Z into the last, a cell that sees all
    the Zs of both cannot be Z.
lesson-spot-als-chain =
    Follow an XY-Chain, and where no two-mark cell carries it on, look for two cells with three
    digits, or three with four.

lesson-summary-death-blossom = Every digit of one cell locks a set that holds the same digit.
lesson-idea-death-blossom =
    Each candidate of a stem cell would take a digit from an almost locked set, its petal, which
    would then need all its other digits. If every petal has Z among those, one of them holds Z
    whatever the stem is. A cell that sees all their Zs cannot be Z.
lesson-spot-death-blossom =
    Choose a stem with two or three marks. For each, look for a small set in which the stem sees
    every place for that digit.

lesson-summary-aligned-exclusion = Try every combination for two or three cells.
lesson-idea-aligned-exclusion =
    List the ways to fill two or three cells. Strike out each that repeats a digit in a house, or
    leaves nearby cells with too few digits. A candidate that appears in none of the ways that
    survive is false.
lesson-spot-aligned-exclusion =
    Pick two cells that both see several two-mark cells, and write their combinations in a small
    table.

lesson-summary-franken-fish = A fish with boxes among its lines.
lesson-idea-franken-fish =
    A fish needs only some houses that each want a digit, and as many others that cover all their
    places. Boxes can serve on either side, beside the rows of one and the columns of the other. The
    digit leaves the rest of the covering houses; with a fin, only where the fin is in sight.
lesson-spot-franken-fish =
    When two rows nearly fit three columns, look for a box whose places lie in the same columns.

lesson-summary-mutant-fish = A fish made of any houses at all.
lesson-idea-mutant-fish =
    Rows, columns and boxes may be mixed freely on both sides of a fish. If some houses need one
    copy of a digit each, and as many others cover all their places, the digit leaves the rest of
    those others; with a fin, only where the fin is in sight.
lesson-spot-mutant-fish =
    Copy one digit's places onto a blank grid. Choose houses with few places, and try to cover them
    with equally many.

lesson-summary-nishio = Try one place, and follow only that digit.
lesson-idea-nishio =
    Suppose that a digit goes in a cell, and work out where its other copies must then go, paying no
    attention to the other digits. If some house is left with no place for it, the supposition was
    false.
lesson-spot-nishio =
    Use a digit with several two-place houses. Test a place that sees many others, with counters or
    on tracing paper.

lesson-summary-forcing-chain = Every case of a cell or a house leads to the same result.
lesson-idea-forcing-chain =
    One of a cell's candidates is true, and so is one of a digit's places in a house. Follow each
    case along a chain of its own. Whatever all of them rule out is false, though you never learn
    which case holds.
lesson-spot-forcing-chain =
    Start from a cell or a house with three cases, near many two-mark cells. Give each case a color,
    and look for a candidate that every color strikes.

lesson-summary-forcing-net = Follow an assumption with all that it has shown so far.
lesson-idea-forcing-net =
    In a chain each fact follows from the one before. In a net it may rest on several earlier ones,
    as in ordinary solving. If an assumption ends in a contradiction it is false, and what all the
    cases of a choice agree on is true.
lesson-spot-forcing-net =
    On a copy of the grid, assume a candidate that would set off many singles. When something
    breaks, trace back to the moves that mattered.

lesson-summary-nested-forcing-net = Make a second assumption inside the first.
lesson-idea-nested-forcing-net =
    In the very hardest puzzles, an assumption stalls before it shows anything. A further assumption
    inside it can be refuted, which removes a candidate and lets the outer argument go on.
lesson-spot-nested-forcing-net =
    This is bookkeeping more than spotting. Keep one copy of the grid for each assumption, and
    discard the inner copy once it has given its removal.

lesson-summary-cage-combinations = A cage's total allows only a few sets of digits.
lesson-idea-cage-combinations =
    The digits in a cage all differ and add up to its total, so a total near the least or the most
    leaves few choices: 4 in two cells is 1 + 3, and 23 in three is 6 + 8 + 9. A digit that is in no
    set can go. If just one set is left, its digits also leave every cell that sees all their
    places.
lesson-spot-cage-combinations =
    Start with small cages whose totals are very low or very high. Look again whenever a cage gets a
    digit or loses a candidate.

lesson-summary-thermometer = Each cell of a thermometer needs room below and above it.
lesson-idea-thermometer =
    The digits rise from the bulb, so the third cell is at least 3, and the cell two before the tip
    is at most 7. Each candidate that goes pushes those limits along the line.
lesson-spot-thermometer =
    Take the longest thermometer first. Count up from the bulb through the lowest candidates, and
    down from the tip through the highest.

lesson-summary-kropki-dot = A digit beside a dot needs a partner across it.
lesson-idea-kropki-dot =
    A white dot joins consecutive digits, and a black dot joins a digit and its double. A candidate
    with no such partner in the other cell can go, so 5, 7 and 9 are never on a black dot.
lesson-spot-kropki-dot =
    Begin with black dots, which have only 1-2, 2-4, 3-6 and 4-8. Look at a white dot once one of
    its cells has few candidates.

lesson-summary-xv-pair = An X makes 10, and a V makes 5.
lesson-idea-xv-pair =
    A V is 1 + 4 or 2 + 3. An X is a low digit and a high one, and never has a 5. A candidate can
    stay only if the other cell still has what completes the sum.
lesson-spot-xv-pair =
    Mark every V as 1, 2, 3 or 4 at once. A cell that is on both a V and an X settles much.

lesson-summary-equal-cells = Cells that must be equal share what they lack.
lesson-idea-equal-cells =
    The two ends of a palindrome hold the same digit, as do the next two in, and as do cloned cells.
    Whatever one of them cannot be, the other cannot be either.
lesson-spot-equal-cells =
    Pair the cells off from both ends, and compare their candidates. Pairs that lie in different
    boxes see the most.

lesson-summary-negative-constraint = No mark between two cells is a clue too.
lesson-idea-negative-constraint =
    Where every dot or every X and V is given, neighbours without one must lack that relation, and
    under the non-consecutive rule all neighbours must. So a 4 keeps 3 and 5 out of its neighbours,
    and a cell that is 4 or 6 keeps out 5.
lesson-spot-negative-constraint =
    After each digit that you place, look at its four neighbours. Then try cells with two or three
    candidates that lie close together.

lesson-summary-whisper = A whisper goes low and high in turn.
lesson-idea-whisper =
    Neighbours on a German whisper differ by at least 5. No digit is that far from 5, so the line
    has none, and its cells are low (1 to 4) and high (6 to 9) in turn. A 4 can only be beside 9,
    and a 6 beside 1.
lesson-spot-whisper =
    Take 5 off the line. Then find one cell that must be low or high, which settles all the others.

lesson-summary-renban = A renban holds a run of digits.
lesson-idea-renban =
    The digits on a renban are consecutive, in any order. One known digit limits how far the run can
    reach, and a digit that is in every possible run must be on the line: five cells always have a
    5.
lesson-spot-renban =
    Look at long lines, and at any line with a very low or a very high digit. A digit that the whole
    line lacks cuts the runs in two.

lesson-summary-arrow-sum = An arrow's circle is at least its least sum, and its shaft at most its circle.
lesson-idea-arrow-sum =
    The digits on the shaft add up to the circle. Three cells that see each other make at least 6,
    so the circle is 6 or more, and with a circle of at most 9 none of them is above 6.
lesson-spot-arrow-sum =
    Find the longest shafts, above all those that lie in one house. Work out the least that each can
    make.

lesson-summary-equal-sums = Each piece of a region sum line has the same sum.
lesson-idea-equal-sums =
    The borders of the boxes cut the line into pieces. A piece of one cell is at most 9, and one of
    three cells at least 6, and so each limits the other.
lesson-spot-equal-sums =
    Compare the shortest piece of a line with the longest.

lesson-summary-sum-bounds = A total leaves each cell only so much room.
lesson-idea-sum-bounds =
    If the other cells of a cage or a diagonal are as low as they can be, what is left of the total
    is the most that this cell can be. With the others as high as they can be, it is the least.
lesson-spot-sum-bounds =
    Look for a total that is near the least or the most for its number of cells, where the
    combinations are too many to list.

lesson-summary-clue-candidates = A candidate goes if the clue cannot be satisfied with it.
lesson-idea-clue-candidates =
    Each clue allows only some ways to fill its cells. This is the plain step for the kinds that
    have no step of their own, such as sandwiches, quadruples, X-sums, between lines, and odd and
    even cells: a candidate that is in none of those ways can go.
lesson-spot-clue-candidates =
    Start with the clues whose numbers are extreme. A sandwich of 35 has its 1 and its 9 at the
    ends, and one of 0 has them side by side.

lesson-summary-rule-of-45 = A house adds up to 45, which gives away one cell.
lesson-idea-rule-of-45 =
    Every row, column and box holds 1 to 9, and so makes 45. If the cages inside it cover all but
    one cell, an innie, that cell is 45 less their totals. If they cover it and one cell sticks out,
    an outie, that cell is their totals less 45. Two houses make 90, and on a 6x6 a house makes 21.
lesson-spot-rule-of-45 =
    Run your eye along the borders of boxes and the edges of the grid for a place where the cages
    nearly fit.

lesson-summary-required-digit = A digit that a clue must hold leaves the cells that see all its places.
lesson-idea-required-digit =
    A cage of 8 in three cells is 1 + 2 + 5 or 1 + 3 + 4, so it has a 1 either way. A cell that sees
    every place of that 1 cannot be 1. Dots, lines and quadruples can require a digit too.
lesson-spot-required-digit =
    When you list a clue's combinations, look for a digit that is in all of them.

lesson-summary-common-peer = A cell that rules out every place of a digit cannot be so.
lesson-idea-common-peer =
    A house must have the digit somewhere. If a cell sees all of those places, by a house, a chess
    move or a cage, it cannot hold that digit. A dot or a negative rule can rule out a place in the
    same way.
lesson-spot-common-peer =
    Take a digit with two or three places in a box, and look a knight's or a king's move away from
    each, or along their cage.

lesson-summary-locked-in-clue = A digit that a house has only inside a clue must be in that clue.
lesson-idea-locked-in-clue =
    If all the places of a digit in a house lie in one cage or on one line, then the clue has that
    digit there. Every way to fill it without the digit can be struck off.
lesson-spot-locked-in-clue =
    Look for the 9 or the 1 of a house, which many clues cannot hold, and see where that leaves it.

lesson-summary-pair-run = Cells that are joined in a run must all fit at once.
lesson-idea-pair-run =
    Each pair in a run may look possible while the run is not, because cells that see each other
    must differ. Three cells joined by black dots in one house are 1-2-4 or 2-4-8, and a whisper
    cannot have a 4 between two cells of one house, as both would be 9.
lesson-spot-pair-run =
    Look for a cell with two marks, or in the middle of a line, whose neighbours see each other.

lesson-summary-innies-outies = What a house leaves over is a hidden cage.
lesson-idea-innies-outies =
    The rule of 45 also works when two or three cells are left over, or stick out. They then have a
    known sum, and can be treated as a cage. With one inside and one outside, it gives their
    difference.
lesson-spot-innies-outies =
    Try the same borders as for the rule of 45. A sum that is very low or very high tells the most.

lesson-summary-combination-conflict = Clues in one house cannot use the same digits.
lesson-idea-combination-conflict =
    A cage of 5 is 1 + 4 or 2 + 3. If another cell of its house must be 1 or 4, the first would
    leave that cell nothing. Two or three clues and cells may also use up a digit between them,
    whichever way they go, and it then leaves the rest of the house.
lesson-spot-combination-conflict =
    Look for a house with several small clues, and write their combinations side by side.

lesson-summary-clue-overlap = Two clues that meet must both fit at once.
lesson-idea-clue-overlap =
    Each of two clues may be able to take a candidate, while no filling of both has it, because they
    share a cell or their cells see each other. A black dot inside a cage of 7 in three cells can be
    1-2 or 2-4, and so always has the 2.
lesson-spot-clue-overlap =
    Look for a dot or a line that runs into a cage, or two small clues side by side, and list the
    ways to fill them together.

lesson-summary-long-innies-outies = Even many cells left over can have a telling sum.
lesson-idea-long-innies-outies =
    When houses less their clues leave four cells or more, the sum of those is still known. It helps
    if it is near the least or the most that they can make, or if they have few candidates.
lesson-spot-long-innies-outies =
    Try it when the short sums have run out, where the leftover cells lie in one house.

lesson-summary-clue-chain = A chain can pass through a clue.
lesson-idea-clue-chain =
    In a chain, each candidate that is true makes the next one false. Usually that is because they
    see each other, but a clue can do it too: if one cell of a 10 cage is 3, the other is not 6. One
    end of the chain is true, so whatever both ends rule out can go.
lesson-spot-clue-chain =
    Start from a cell with two candidates on a small cage or a dot, and follow each of them through
    the clues around it.
