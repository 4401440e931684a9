list-and = { $first } i { $last }
list-or = { $first } o { $last }
list-nor = { $first } ni { $last }
