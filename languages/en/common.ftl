# The language's name for itself, as Options lists it.
language-name = English

between-sentences = { " " }
between-items = ,{ " " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
