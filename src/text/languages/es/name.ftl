name-kind = { $kind ->
    [technique] una técnica
    [level] un nivel
    [topic] una técnica, una familia o un nivel
    [format] un formato
    [rule] una regla
    [language] un idioma disponible
    [marks] un tipo de notas
   *[symmetry] una simetría
}
name-ambiguous = { $name } es más de { name-kind }; elige { $choices }
name-nearly = { $name } no es { name-kind }; ¿querías decir { $choices }?
name-unknown-among = { $name } no es { name-kind }; elige { $choices }
name-unknown = { $name } no es { name-kind }
