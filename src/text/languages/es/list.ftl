list-and = { $first } y‿{ $last }
list-or = { $first } o‿{ $last }
list-nor = { $first } ni { $last }
