# The rules of a variant. $kind is the name that a rule file uses.

## One clue, as a sentence names it.

rule-name = { $kind ->
    [cage] { $has_value ->
        [true] the { $value } cage at { $first }
       *[false] the cage at { $first }
    }
    [extra-region] the extra region at { $first }
    [odd] the odd cell { $first }
    [even] the even cell { $first }
    [min] the minimum cell { $first }
    [max] the maximum cell { $first }
    [thermo] the thermometer { rule-span }
    [arrow] the arrow { rule-span }
    [whisper] the whisper { rule-span }
    [renban] the renban { rule-span }
    [palindrome] the palindrome { rule-span }
    [region-sum] the region sum line { rule-span }
    [between] the between line { rule-span }
    [entropic] the entropic line { rule-span }
    [modular] the modular line { rule-span }
    [white-dot] the white dot between { $first } and { $last }
    [black-dot] the black dot between { $first } and { $last }
    [x] the X between { $first } and { $last }
    [v] the V between { $first } and { $last }
    [greater-than] the sign between { $first } and { $last }
    [clone] the clone of { $first } in { $last }
   *[little-killer] the { $value } diagonal { rule-span }
}
rule-span = { $is_loop ->
    [true] that loops through { $first }
   *[false] from { $first } to { $last }
}
rule-name-quadruple = the { $digits } quadruple between { $first } and { $last }
rule-name-outside = { $kind ->
    [sandwich] the { $value } sandwich of { $house }
    [x-sum] the { $value } X-sum { rule-side }
   *[skyscraper] the { $value } skyscraper clue { rule-side }
}
rule-side = { $side ->
    [left] to the left of { $house }
    [right] to the right of { $house }
    [top] above { $house }
   *[bottom] below { $house }
}
rule-name-of-grid = { $kind ->
    [anti-knight] the anti-knight rule
    [anti-king] the anti-king rule
    [non-consecutive] the non-consecutive rule
    [white-dot-negative] the rule that all white dots are given
    [black-dot-negative] the rule that all black dots are given
   *[xv-negative] the rule that all Xs and Vs are given
}

## All of them in brief.

rule-brief = { $regions ->
    [jigsaw] Rules as understood: a jigsaw with { $rules }.
    [none] Rules as understood: rows and columns but no boxes, with { $rules }.
   *[boxes] Rules as understood: sudoku with { $rules }.
}
rule-count = { $kind ->
    [cage] { $count ->
        [one] 1 cage
       *[other] { $count } cages
    }
    [extra-region] { $count ->
        [one] 1 extra region
       *[other] { $count } extra regions
    }
    [odd] { $count ->
        [one] 1 odd cell
       *[other] { $count } odd cells
    }
    [even] { $count ->
        [one] 1 even cell
       *[other] { $count } even cells
    }
    [min] { $count ->
        [one] 1 minimum cell
       *[other] { $count } minimum cells
    }
    [max] { $count ->
        [one] 1 maximum cell
       *[other] { $count } maximum cells
    }
    [thermo] { $count ->
        [one] 1 thermometer
       *[other] { $count } thermometers
    }
    [arrow] { $count ->
        [one] 1 arrow
       *[other] { $count } arrows
    }
    [whisper] { $count ->
        [one] 1 whisper line
       *[other] { $count } whisper lines
    }
    [renban] { $count ->
        [one] 1 renban line
       *[other] { $count } renban lines
    }
    [palindrome] { $count ->
        [one] 1 palindrome
       *[other] { $count } palindromes
    }
    [region-sum] { $count ->
        [one] 1 region sum line
       *[other] { $count } region sum lines
    }
    [between] { $count ->
        [one] 1 between line
       *[other] { $count } between lines
    }
    [entropic] { $count ->
        [one] 1 entropic line
       *[other] { $count } entropic lines
    }
    [modular] { $count ->
        [one] 1 modular line
       *[other] { $count } modular lines
    }
    [white-dot] { $count ->
        [one] 1 white dot
       *[other] { $count } white dots
    }
    [black-dot] { $count ->
        [one] 1 black dot
       *[other] { $count } black dots
    }
    [x] { $count ->
        [one] 1 X
       *[other] { $count } Xs
    }
    [v] { $count ->
        [one] 1 V
       *[other] { $count } Vs
    }
    [greater-than] { $count ->
        [one] 1 inequality sign
       *[other] { $count } inequality signs
    }
    [clone] { $count ->
        [one] 1 pair of cloned cells
       *[other] { $count } pairs of cloned cells
    }
    [quadruple] { $count ->
        [one] 1 quadruple
       *[other] { $count } quadruples
    }
    [little-killer] { $count ->
        [one] 1 little killer
       *[other] { $count } little killers
    }
    [sandwich] { $count ->
        [one] 1 sandwich sum
       *[other] { $count } sandwich sums
    }
    [x-sum] { $count ->
        [one] 1 X-sum
       *[other] { $count } X-sums
    }
   *[skyscraper] { $count ->
        [one] 1 skyscraper clue
       *[other] { $count } skyscraper clues
    }
}
rule-count-of-houses = { $kind ->
    [diagonal] { $count ->
        [one] one diagonal
       *[other] both diagonals
    }
    [disjoint] disjoint groups
    [window] { $count ->
        [one] 1 window
       *[other] { $count } windows
    }
   *[extra] { $count ->
        [one] 1 extra house
       *[other] { $count } extra houses
    }
}

## What each kind asks.

rule-meaning = { $kind ->
    [anti-knight] Cells a knight's move apart cannot hold the same digit.
    [anti-king] Cells that touch at a corner cannot hold the same digit.
    [non-consecutive] Cells that share an edge cannot hold consecutive digits.
    [white-dot-negative] Cells that share an edge with no dot are not consecutive.
    [black-dot-negative] Cells that share an edge with no dot are not in a black dot's ratio.
    [xv-negative] Cells that share an edge with no X or V add up to neither 10 nor 5.
    [cage] The digits in a cage all differ, and add up to its total if it has one.
    [extra-region] The digits in a shaded region all differ.
    [odd] A cell with a grey circle holds an odd digit.
    [even] A cell with a grey square holds an even digit.
    [min] A cell with signs that point in is smaller than each neighbour that has none.
    [max] A cell with signs that point out is larger than each neighbour that has none.
    [thermo] The digits on a thermometer rise from its bulb.
    [arrow] The digits along an arrow add up to the number in its circle.
    [whisper] Neighbours on a whisper line differ by at least { $value }.
    [renban] The digits on a renban line are a run, such as 3, 4 and 5, in any order.
    [palindrome] A palindrome line reads the same from both ends.
    [region-sum] A region sum line has the same sum in each box or region that it passes through.
    [between] The digits on a line between two circles lie between the digits in those circles.
    [white-dot] { $is_usual ->
        [true] Digits with a white dot between them are consecutive.
       *[false] Digits with a white dot marked { $value } between them differ by { $value }.
    }
    [black-dot] { $is_usual ->
        [true] Of two digits with a black dot between them, one is twice the other.
       *[false] Of two digits with a black dot marked { $value } between them, one is { $value }
            times the other.
    }
    [x] Digits with an X between them add up to 10.
    [v] Digits with a V between them add up to 5.
    [greater-than] A sign between two cells points at the smaller digit.
    [clone] Cloned cells, which have the same letter, hold the same digit.
    [quadruple] The digits in a circle on a corner are all in the four cells round it.
    [little-killer] A number with an arrow, outside the grid, is the sum of that diagonal.
    [sandwich] A sandwich number is the sum of the digits between the 1 and the { $size } of its row
        or column.
    [x-sum] An X-sum is the sum of the first X digits from its side, where X is the first digit.
   *[skyscraper] A skyscraper number counts the digits, from its side, that are larger than all
        before them.
}
rule-meaning-of-thirds = { $kind ->
    [entropic] Any three cells in a row on an entropic line have one digit from each of { $groups }.
   *[modular] Any three cells in a row on a modular line have one digit from each of { $groups }.
}
rule-meaning-of-houses = { $kind ->
    [diagonal] { $count ->
        [one] The marked diagonal holds each digit once.
       *[other] Both long diagonals hold each digit once.
    }
    [disjoint] Cells in the same place in their boxes cannot hold the same digit.
    [window] Each shaded window holds each digit once.
   *[extra] Each shaded extra house holds each digit once.
}
