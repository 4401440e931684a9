rule-name = { $kind ->
    [cage] { $has_value ->
        [true] la gàbia de‿{ $value } a { $first }
       *[false] la gàbia de { $first }
    }
    [extra-region] la regió extra de { $first }
    [odd] la casella senar { $first }
    [even] la casella parella { $first }
    [min] el mínim de { $first }
    [max] el màxim de { $first }
    [thermo] el termòmetre { rule-span }
    [arrow] la fletxa { rule-span }
    [whisper] el xiuxiueig { rule-span }
    [renban] el renban { rule-span }
    [palindrome] el palíndrom { rule-span }
    [region-sum] la línia de sumes iguals { rule-span }
    [between] la línia d'intermedis { rule-span }
    [entropic] la línia entròpica { rule-span }
    [modular] la línia modular { rule-span }
    [white-dot] el punt blanc entre { $first } i { $last }
    [black-dot] el punt negre entre { $first } i { $last }
    [x] la X entre { $first } i { $last }
    [v] la V entre { $first } i { $last }
    [greater-than] el signe entre { $first } i { $last }
    [clone] el clon de { $first } a { $last }
   *[little-killer] la diagonal de suma { $value } { rule-span }
}
rule-span = { $is_loop ->
    [true] que fa un bucle per { $first }
   *[false] de { $first } a { $last }
}
rule-name-quadruple = el quàdruple { $digits } entre { $first } i { $last }
rule-name-outside = { $kind ->
    [sandwich] el sandvitx de‿{ $value } de { $house }
    [x-sum] la suma X de‿{ $value } { rule-side }
   *[skyscraper] el‿{ $value } de gratacels { rule-side }
}
rule-side = { $side ->
    [left] a l'esquerra de { $house }
    [right] a la dreta de { $house }
    [top] a sobre de { $house }
   *[bottom] a sota de { $house }
}
rule-name-of-grid = { $kind ->
    [anti-knight] la regla anticavall
    [anti-king] la regla antirei
    [non-consecutive] la regla de no consecutius
    [white-dot-negative] la regla que hi ha tots els punts blancs
    [black-dot-negative] la regla que hi ha tots els punts negres
   *[xv-negative] la regla que hi ha totes les X i les V
}
rule-brief = { $regions ->
    [jigsaw] Regles enteses: sudoku irregular amb { $rules }.
    [none] Regles enteses: files i columnes, sense caixes, amb { $rules }.
   *[boxes] Regles enteses: sudoku amb { $rules }.
}
rule-count = { $kind ->
    [cage] { $count ->
        [one] 1 gàbia
       *[other] { $count } gàbies
    }
    [extra-region] { $count ->
        [one] 1 regió extra
       *[other] { $count } regions extra
    }
    [odd] { $count ->
        [one] 1 casella senar
       *[other] { $count } caselles senars
    }
    [even] { $count ->
        [one] 1 casella parella
       *[other] { $count } caselles parelles
    }
    [min] { $count ->
        [one] 1 mínim
       *[other] { $count } mínims
    }
    [max] { $count ->
        [one] 1 màxim
       *[other] { $count } màxims
    }
    [thermo] { $count ->
        [one] 1 termòmetre
       *[other] { $count } termòmetres
    }
    [arrow] { $count ->
        [one] 1 fletxa
       *[other] { $count } fletxes
    }
    [whisper] { $count ->
        [one] 1 línia de xiuxiueig
       *[other] { $count } línies de xiuxiueig
    }
    [renban] { $count ->
        [one] 1 línia renban
       *[other] { $count } línies renban
    }
    [palindrome] { $count ->
        [one] 1 palíndrom
       *[other] { $count } palíndroms
    }
    [region-sum] { $count ->
        [one] 1 línia de sumes iguals
       *[other] { $count } línies de sumes iguals
    }
    [between] { $count ->
        [one] 1 línia d'intermedis
       *[other] { $count } línies d'intermedis
    }
    [entropic] { $count ->
        [one] 1 línia entròpica
       *[other] { $count } línies entròpiques
    }
    [modular] { $count ->
        [one] 1 línia modular
       *[other] { $count } línies modulars
    }
    [white-dot] { $count ->
        [one] 1 punt blanc
       *[other] { $count } punts blancs
    }
    [black-dot] { $count ->
        [one] 1 punt negre
       *[other] { $count } punts negres
    }
    [x] { $count ->
        [one] 1 X
       *[other] { $count } X
    }
    [v] { $count ->
        [one] 1 V
       *[other] { $count } V
    }
    [greater-than] { $count ->
        [one] 1 signe de desigualtat
       *[other] { $count } signes de desigualtat
    }
    [clone] { $count ->
        [one] 1 parella de caselles clonades
       *[other] { $count } parelles de caselles clonades
    }
    [quadruple] { $count ->
        [one] 1 quàdruple
       *[other] { $count } quàdruples
    }
    [little-killer] { $count ->
        [one] 1 suma diagonal
       *[other] { $count } sumes diagonals
    }
    [sandwich] { $count ->
        [one] 1 sandvitx
       *[other] { $count } sandvitxos
    }
    [x-sum] { $count ->
        [one] 1 suma X
       *[other] { $count } sumes X
    }
   *[skyscraper] { $count ->
        [one] 1 número de gratacels
       *[other] { $count } números de gratacels
    }
}
rule-count-of-houses = { $kind ->
    [diagonal] { $count ->
        [one] una diagonal
       *[other] totes dues diagonals
    }
    [disjoint] grups disjunts
    [window] { $count ->
        [one] 1 finestra
       *[other] { $count } finestres
    }
   *[extra] { $count ->
        [one] 1 unitat extra
       *[other] { $count } unitats extra
    }
}
rule-meaning = { $kind ->
    [anti-knight] Dues caselles separades per un salt de cavall no poden tenir el mateix número.
    [anti-king] Dues caselles que es toquen per una cantonada no poden tenir el mateix número.
    [non-consecutive] Dues caselles que comparteixen un costat no poden tenir números consecutius.
    [white-dot-negative] Dues caselles que comparteixen un costat sense punt no són consecutives.
    [black-dot-negative] Dues caselles que comparteixen un costat sense punt no guarden la proporció d'un punt
        negre.
    [xv-negative] Dues caselles que comparteixen un costat sense X ni V no sumen ni 10 ni 5.
    [cage] Els números d'una gàbia són tots diferents i fan la suma indicada, si n'hi ha.
    [extra-region] Els números d'una regió ombrejada són tots diferents.
    [odd] Una casella amb un cercle gris té un número senar.
    [even] Una casella amb un quadrat gris té un número parell.
    [min] Una casella amb signes cap endins és més petita que les seves veïnes sense signes.
    [max] Una casella amb signes cap enfora és més gran que les seves veïnes sense signes.
    [thermo] Els números d'un termòmetre van creixent des del bulb.
    [arrow] Els números d'una fletxa sumen el número del seu cercle.
    [whisper] En una línia de xiuxiueig, les caselles veïnes es diferencien almenys en { $value }.
    [renban] Els números d'una línia renban són consecutius, com ara 3, 4 i 5, en qualsevol ordre.
    [palindrome] Un palíndrom es llegeix igual des de tots dos extrems.
    [region-sum] Una línia de sumes iguals suma el mateix a cada caixa o regió que travessa.
    [between] Els números d'una línia entre dos cercles estan compresos entre els dels cercles.
    [white-dot] { $is_usual ->
        [true] Dos números separats per un punt blanc són consecutius.
       *[false] Dos números separats per un punt blanc amb un { $value } es diferencien en { $value }.
    }
    [black-dot] { $is_usual ->
        [true] De dos números separats per un punt negre, l'un és el doble de l'altre.
       *[false] De dos números separats per un punt negre amb un { $value }, l'un és { $value } vegades l'altre.
    }
    [x] Dos números separats per una X sumen 10.
    [v] Dos números separats per una V sumen 5.
    [greater-than] Un signe entre dues caselles assenyala el número més petit.
    [clone] Les caselles clonades, que porten la mateixa lletra, tenen el mateix número.
    [quadruple] Els números d'un cercle situat en una cantonada són a les quatre caselles que l'envolten.
    [little-killer] Un número amb una fletxa, fora de la graella, és la suma d'aquella diagonal.
    [sandwich] Un sandvitx és la suma dels números que queden entre l'1 i el‿{ $size } de la seva fila o
        columna.
    [x-sum] Una suma X és la suma dels X primers números des del seu costat, on X és el primer.
   *[skyscraper] Un número de gratacels diu quants números, des del seu costat, són més grans que tots els
        anteriors.
}
rule-meaning-of-thirds = { $kind ->
    [entropic] Tres caselles seguides d'una línia entròpica tenen un número de cada grup: { $groups }.
   *[modular] Tres caselles seguides d'una línia modular tenen un número de cada grup: { $groups }.
}
rule-meaning-of-houses = { $kind ->
    [diagonal] { $count ->
        [one] La diagonal marcada conté cada número una vegada.
       *[other] Totes dues diagonals principals contenen cada número una vegada.
    }
    [disjoint] Les caselles que ocupen el mateix lloc a les seves caixes no poden tenir el mateix número.
    [window] Cada finestra ombrejada conté cada número una vegada.
   *[extra] Cada unitat extra ombrejada conté cada número una vegada.
}
