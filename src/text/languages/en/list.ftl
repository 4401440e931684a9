# $first is all but the last item, with commas between.
list-and = { $first } and { $last }
list-or = { $first } or { $last }
# After "not".
list-nor = { $first } or { $last }
