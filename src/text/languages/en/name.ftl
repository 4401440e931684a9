# A name that was typed, and is not one of the choices.

name-kind = { $kind ->
    [technique] technique
    [level] level
    [topic] technique, family or level
    [format] format
    [rule] rule
    [language] language
    [marks] kind of marks
   *[symmetry] symmetry
}
name-ambiguous = { $name } is more than one { name-kind }; choose { $choices }
name-nearly = { $name } is not a { name-kind }; did you mean { $choices }?
name-unknown-among = { $name } is not a { name-kind }; choose { $choices }
name-unknown = { $name } is not a { name-kind }
