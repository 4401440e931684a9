report-verdict-multiple = { $is_exact ->
    [true] { $count } solucions
   *[false] almenys { $count } solucions
}
report-verdict-none = no té solució
report-verdict-unknown = abans s'ha arribat a un límit de temps o de feina
report-limit = { $timed_out ->
    [true] la cerca ha arribat al seu límit
   *[false] abans s'ha arribat al límit de feina
}
report-untested = Incomplet: { $count ->
    [one] ha quedat { $count } dada sense provar
   *[other] han quedat { $count } dades sense provar
}, perquè { report-limit }.
report-incomplete = Incomplet: { $part ->
    [ambiguous] hi pot haver més caselles ambigües, i més números en aquestes
    [clash] dins aquest conflicte n'hi pot haver un de més petit
    [edits] han quedat sense provar alguns canvis d'una sola casella
   *[larger-fix] no s'arregla amb un sol canvi, i no s'ha trobat cap arranjament més gran
}, perquè { report-limit }.
report-counting-stopped = El recompte s'ha aturat aquí perquè { report-limit }.
report-unique = El sudoku té una única solució.
report-clues-label = Dades
report-clues-and-lists = { $count }, i llistes de candidats
report-symmetry-label = Simetria
report-symmetry-none = cap
report-symmetry-half-turn = de mitja volta
report-symmetry-quarter-turn = d'un quart de volta
report-symmetry-left-right = de mirall, entre esquerra i dreta
report-symmetry-top-bottom = de mirall, entre dalt i baix
report-symmetry-both-mirrors = de mirall, en tots dos eixos
report-symmetry-diagonal = de mirall, en la diagonal \
report-symmetry-anti-diagonal = de mirall, en la diagonal /
report-symmetry-both-diagonals = de mirall, en totes dues diagonals
report-symmetry-full = completa (tots els girs i reflexos)
report-level-label = Nivell
report-level = { $level } ({ $technique })
report-level-past-limit = { $level } (més enllà del límit de feina)
report-level-filled-in = { $level } (ja és complet)
report-level-unknown = no se sap: { report-limit }
report-minimal-label = Mínim
report-minimal-unknown = no se sap
report-minimal-no-clues = no hi ha cap dada per treure
report-minimal = { $spare ->
    [0] sí: calen totes les dades
    [one] no: sobra la dada marcada amb *
   *[other] no: es podria treure qualsevol de les { $spare } dades marcades amb *
}
report-redundant = { $together ->
    [only-one] Sobra: { $clues }.
    [yes] Sobren: { $clues }. Fins i tot es podrien treure totes alhora.
    [no] Sobren: { $clues }. No es poden treure totes alhora: si en treus una, en pot caldre una altra.
   *[unknown] Sobren: { $clues }. Això no vol dir que es puguin treure totes alhora.
}
report-minimal-with-rules = { $rules ->
    [0] { $clues ->
        [0] sí: calen totes les dades i totes les regles
       *[other] no: sobra alguna dada marcada amb *, tot i que calen totes les regles
    }
   *[other] { $clues ->
        [0] no: sobra alguna regla
       *[other] no: sobra alguna regla, o alguna dada marcada amb *
    }
}
report-redundant-rules = { $count ->
    [one] La solució continua sent única sense { $rules }.
   *[other] La solució continua sent única sense una qualsevol d'aquestes { $count } regles: { $rules }.
}
report-every-rule-redundant = La solució continua sent única sense una qualsevol de les { $count } regles.
report-solution = La solució:
report-solution-withheld = No es mostra la solució.
report-estimate = Per mostreig, n'hi ha unes { $estimate }.
report-too-few-clues = Cap sudoku clàssic de 9x9 amb menys de { $fewest } dades no té solució única, i aquest en
    té { $count }.
report-all-ambiguous = Totes les caselles són ambigües i admeten qualsevol número.
report-ambiguous-cells = { $count ->
    [one] { $count } casella ambigua
   *[other] { $count } caselles ambigües
}
report-ambiguous-drawn = Les { report-ambiguous-cells } mostren entre claus els números que admeten.
report-ambiguous-marked = Les { report-ambiguous-cells } estan marcades amb ?.
report-ambiguous-unlisted = { report-ambiguous-marked }
report-ambiguous-list = Admeten aquests números:
report-dots-are-settled = Les caselles amb un punt són iguals a totes les solucions.
report-groups = Formen { $count } grups independents, i decidir-ne un no ajuda amb els altres:
report-group = { $ways } maneres d'omplir { $cells }
report-group-uncounted = moltes maneres d'omplir { $cells }
report-more-cells = { $count } més
report-clash-alone = La dada marcada amb * és impossible, fins i tot ella sola: { $clue }.
report-clash-pair = Les dues dades marcades amb * són incompatibles.
report-clash = { $is_minimal ->
    [true] Les { $count } dades marcades amb * són incompatibles, però deixen de ser-ho si en treus una
        qualsevol: { $clues }.
   *[false] Les { $count } dades marcades amb * són incompatibles: { $clues }.
}
report-clashing-lists = { $count ->
    [one] La llista de candidats de { $cells } no permet cap solució.
   *[other] { $is_minimal ->
        [true] Les llistes de‿{ $count } caselles són incompatibles, però deixen de ser-ho si en treus una
            qualsevol: { $cells }.
       *[false] Les llistes de‿{ $count } caselles són incompatibles: { $cells }.
    }
}
report-clashing-rules = { $count ->
    [one] Cap graella no pot complir { $rules }, ni tan sols sense més dades.
   *[other] { $is_minimal ->
        [true] Aquestes { $count } regles són incompatibles, però deixen de ser-ho si en treus una qualsevol:
            { $rules }.
       *[false] Aquestes { $count } regles són incompatibles: { $rules }.
    }
}
report-clash-with-rules = { $givens ->
    [one] La dada marcada amb *, { $clues }, és incompatible amb { $rules }.
   *[other] Les { $givens } dades marcades amb *, { $clues }, són incompatibles amb { $rules }.
}{ $is_minimal ->
    [true] {" "}Si treus una qualsevol d'aquestes coses, la resta encaixa.
   *[false] {""}
}
report-houses-at-fault = La culpa no és de cap dada: amb aquestes unitats, ni la graella buida no té solució.
report-lost-digit = Potser a una llista li falta un número. Hi ha una única solució si les llistes admeten
    { $candidates }.
report-no-lost-digit = Tornar un sol número a una llista no deixa una única solució.
report-argument = Només amb això:
report-long-argument = Només amb això s'arriba a una contradicció en { $steps } passos.
report-additions = { $count ->
    [one] Si hi afegeixes aquesta dada, la solució és única:
   *[other] Hi ha { $count } dades, i n'hi ha prou amb afegir-ne una perquè la solució sigui única:
}
report-other-additions = O afegeix-hi { $clues }.
report-more-additions = una de { $count } més
report-corrections = { $count ->
    [one] Si una dada està mal copiada, hi ha una correcció que deixa una única solució:
   *[other] Si una dada està mal copiada, hi ha { $count } correccions que deixen una única solució:
}
report-many-corrections = Si una dada està mal copiada, hi ha { $count } correccions que deixen una única
    solució.
report-likeliest = Les més probables:
report-no-single-edit = No n'hi ha prou amb un sol canvi perquè la solució sigui única.
report-no-single-addition = No n'hi ha prou amb afegir una dada perquè la solució sigui única.
report-whether-fewest = { $is_fewest ->
    [true] i està demostrat que és el mínim
   *[false] tot i que no està demostrat que sigui el mínim
}
report-larger-addition = { $count ->
    [one] Afegint { $count } dada queda una sola solució, { report-whether-fewest }:
   *[other] Afegint { $count } dades queda una sola solució, { report-whether-fewest }:
}
report-larger-edit = { $count ->
    [one] Canviant { $count } casella queda una sola solució, { report-whether-fewest }:
   *[other] Canviant { $count } caselles queda una sola solució, { report-whether-fewest }:
}
report-larger-edit-of-rules = Així queda una sola solució, tot i que potser n'hi ha prou amb un canvi més petit:
report-fix-value = Canvia el número de‿{ $rule } per { $value }.
report-fix-reverse = Capgira { $rule }.
report-fix-rule = Canvia { $rule } per‿{ $new }.
report-fix-move = Mou el‿{ $digit } de { $from } a { $to }.
report-fix-swap = Intercanvia { $first } i { $second }.
report-fix-change = Canvia { $changes }.
report-fix-from-to = el‿{ $old } de { $cell } per un { $new }
report-fix-remove = Treu { $clues }.
report-fix-add = Afegeix { $clues }.
report-fix-level = Queda de nivell { $level }.
report-fix-partners = Per mantenir la simetria, afegeix també { $clues }.
report-fix-now-symmetric = Passa a ser simètric.
report-fix-still-symmetric = Continua sent simètric.
