worksheet-title = Sudoku
worksheet-answers = { $title }: solucions
worksheet-key-steps = { $title }: passos clau
worksheet-first-moves = { $title }: com començar
worksheet-name = Nom
worksheet-puzzle = Sudoku { $number }
worksheet-titled-puzzle = { $number }. { $title }
worksheet-moment = { $filled ->
    [0] { $puzzle }, abans d'omplir cap casella.
    [one] { $puzzle }, amb { $filled } casella plena.
   *[other] { $puzzle }, amb { $filled } caselles plenes.
}
worksheet-lead-up = { $tells_all ->
    [true] Pel camí, a més dels únics:
   *[false] Abans hi ha { $count } passos que no són únics. Aquest es basa en els que s'indiquin aquí:
}
worksheet-earlier-step = • { $title }: treu { $removals }.
worksheet-rule-numbers = Cada { $houses } conté els números de l'1 a‿el‿{ $size } una sola vegada.
worksheet-rule-letters = { $last ->
    [A] Cada { $houses } conté els números de l'1 al 9 i la A una sola vegada.
   *[other] Cada { $houses } conté els números de l'1 al 9 i les lletres de la A a la { $last } una sola vegada.
}
worksheet-rule-symbols = Cada { $houses } conté { $symbols } una sola vegada.
worksheet-primer = Omple les caselles buides amb els números { $symbols }. No cal endevinar mai.
worksheet-primer-house = { $kind ->
    [row] Cada fila, com aquesta, els té tots una vegada.
    [column] Cada columna, com aquesta, els té tots una vegada.
    [box] Cada caixa de vora gruixuda els té tots una vegada.
   *[shape] Cada figura de vora gruixuda els té tots una vegada.
}
worksheet-primer-extra = El mateix passa a cada zona grisa i a cada línia de cantonada a cantonada.
worksheet-primer-last = { $kind ->
    [row] Mira la fila ombrejada.
    [column] Mira la columna ombrejada.
    [box] Mira la caixa ombrejada.
   *[shape] Mira la figura ombrejada.
} Només té una casella buida, i només hi falta el‿{ $digit }. Escriu el‿{ $digit } on hi ha el cercle fosc.
worksheet-primer-scan = { $kind ->
    [box] A la caixa ombrejada hi falta el‿{ $digit }.
   *[shape] A la figura ombrejada hi falta el‿{ $digit }.
} { $count ->
    [one] No pot anar a la creu: segueix la línia i veuràs que ja hi ha un { $digit }.
   *[other] No pot anar a les creus: segueix cada línia i veuràs que ja hi ha un { $digit }.
} Només queda una casella. Escriu el‿{ $digit } on hi ha el cercle fosc.
