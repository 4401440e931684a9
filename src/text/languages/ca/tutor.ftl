tutor-hint = Pista
tutor-unchecked = No es pot comprovar el que has fet
tutor-no-mistakes = De moment no hi ha errors
tutor-can-finish = El sudoku es pot acabar des d'aquí.
tutor-mistakes = On t'has equivocat
tutor-starts-undone = L'explicació comença amb això desfet.
tutor-step = Pas { $number } de‿{ $count }: { $title }
tutor-step-on-trial = Pas { $number } de‿{ $count }, a prova: { $title }
tutor-stops = L'explicació s'atura aquí
tutor-stops-why = S'ha arribat a un límit de temps o de feina abans del final.
tutor-why-not = Per què no?
tutor-know = Això ja ho sé
tutor-known = { $placed ->
    [0] S'han fet els passos fins al nivell { $level }. No col·loquen cap número.
    [one] S'han fet els passos fins al nivell { $level }, que col·loquen 1 número.
   *[other] S'han fet els passos fins al nivell { $level }, que col·loquen { $placed } números.
}
tutor-known-none = Aquí no es pot fer cap pas de nivell { $level } o inferior.
tutor-took = { $minutes ->
    [0] Has trigat menys d'un minut.
    [one] Has trigat 1 minut.
   *[other] Has trigat { $minutes } minuts.
}
tutor-unaided = No has necessitat ajuda.
tutor-hints-taken = { $count ->
    [one] Has demanat 1 pista: { $techniques }.
   *[other] Has demanat { $count } pistes: { $techniques }.
}
tutor-mistakes-found = { $count ->
    [one] El tutor ha trobat un error una vegada.
   *[other] El tutor ha trobat un error { $count } vegades.
}
tutor-shortcuts = { $count ->
    [one] El tutor ha avançat per tu una vegada.
   *[other] El tutor ha avançat per tu { $count } vegades.
}
tutor-worth-practice = Val la pena practicar aquesta tècnica: { $technique }.
tutor-given = { $cell } és una dada.
tutor-filled = Una casella plena no admet notes.
tutor-unmarked = { $cell } no té anotat el‿{ $digit }.
tutor-ruled-out = El tauler ja descarta el‿{ $digit } a { $cell }.
tutor-combinations = { $count ->
    [0] Amb aquest tauler no hi ha manera d'omplir { $name }.
   *[other] El tauler deixa { $combinations } per a‿{ $name }.
}
tutor-many-combinations = Hi ha massa maneres d'omplir { $name } per enumerar-les.
tutor-no-cage = { $cell } no és a cap gàbia amb suma.
tutor-unique = Una solució
tutor-unique-why = El sudoku està a punt per jugar-hi.
tutor-level = És de nivell { $level }.
tutor-multiple = { $is_exact ->
    [true] Diverses solucions: { $count }
   *[false] Diverses solucions: almenys { $count }
}
tutor-multiple-why = Necessita més dades.
tutor-ambiguous = { $is_complete ->
    [true] Es diferencien en les { $count } caselles marcades amb ?.
   *[false] Es diferencien en les { $count } caselles marcades amb ?, i potser en més.
}
tutor-none = Sense solució
tutor-none-why = Les dades són incompatibles entre elles.
tutor-houses-clash = Aquestes unitats no es poden omplir, siguin quines siguin les dades.
tutor-lists-clash = Les llistes de les caselles marcades amb ! són incompatibles.
tutor-clues-clash = Les dades marcades amb ! són incompatibles: { $clues }.
tutor-rules-clash = Això és incompatible: { $clash }.
tutor-fixes = Tindria una sola solució { $fixes }.
tutor-fix-without = sense { $removed }
tutor-fix-change = si { $cell } fos { $digit }
tutor-fix-swap = amb { $added } en lloc de‿{ $removed }
tutor-fix-or = { $first }; o { $last }
tutor-unknown = No se sap
tutor-unknown-why = Abans s'ha arribat a un límit.
