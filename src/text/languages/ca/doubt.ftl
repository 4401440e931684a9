doubt-how = { $count ->
    [one] Potser { $cells }, marcada amb ?, s'ha llegit malament.
   *[other] Potser les caselles marcades amb ? s'han llegit malament: { $cells }.
} Mira la imatge i escriu-hi el número correcte, o esborra'l.
