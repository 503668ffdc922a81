### English, from which the others are translated. docs/languages.md says how to add a language.

# This language's name for itself.
language-name = English

# $first is all but the last, with commas between.
list-and = { $first } and { $last }
list-or = { $first } or { $last }
