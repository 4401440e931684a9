name-kind = { $kind ->
    [technique] una tècnica
    [level] un nivell
    [topic] una tècnica, una família o un nivell
    [format] un format
    [rule] una regla
    [language] una llengua disponible
    [marks] un tipus de notes
   *[symmetry] una simetria
}
name-ambiguous = { $name } és més d'{ name-kind }; tria { $choices }
name-nearly = { $name } no és { name-kind }; volies dir { $choices }?
name-unknown-among = { $name } no és { name-kind }; tria { $choices }
name-unknown = { $name } no és { name-kind }
