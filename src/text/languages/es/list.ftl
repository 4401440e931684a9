list-and = { $first } y‿{ $last }
list-or = { $first } o‿{ $last }
