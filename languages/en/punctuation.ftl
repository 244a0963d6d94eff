### The names of punctuation marks. A card names a mark as well as showing it.

# This stands inside other sentences. $name is one of the names below.
punctuation-named = the { $name } `{ $mark }`

## Names, with no article.

punctuation-comma = comma
punctuation-dot = dot
punctuation-two-dots = two dots
punctuation-three-dots = three dots
punctuation-colon = colon
punctuation-semicolon = semicolon
punctuation-opening-round = opening round bracket
punctuation-closing-round = closing round bracket
punctuation-opening-square = opening square bracket
punctuation-closing-square = closing square bracket
punctuation-opening-curly = opening curly bracket
punctuation-closing-curly = closing curly bracket
punctuation-double-quote = double quote
punctuation-single-quote = single quote
punctuation-equals = equals sign
punctuation-double-equals = double equals sign
punctuation-not-equal = not-equal sign
punctuation-less = less-than sign
punctuation-greater = greater-than sign
punctuation-less-or-equal = less-or-equal sign
punctuation-greater-or-equal = greater-or-equal sign
punctuation-plus = plus sign
punctuation-minus = minus sign
punctuation-star = star
punctuation-slash = slash
punctuation-double-slash = double slash
punctuation-backslash = backslash
punctuation-percent = percent sign
punctuation-caret = caret
punctuation-hash = hash sign
punctuation-exclamation = exclamation mark
punctuation-question = question mark
punctuation-underscore = underscore
punctuation-ampersand = ampersand
punctuation-bar = upright bar
punctuation-tilde = tilde
punctuation-at = at sign
punctuation-dollar = dollar sign
punctuation-exclamation-equals = exclamation mark and equals sign
punctuation-exclamation-double-equals = exclamation mark and two equals signs
punctuation-triple-equals = triple equals sign
punctuation-equals-less = equals sign and less-than sign
punctuation-less-greater = less-than and greater-than signs
punctuation-double-ampersand = double ampersand
punctuation-double-bar = double upright bar
punctuation-double-star = double star

## The marks that a Chinese input method types. $name is the name of the plain mark.

punctuation-chinese = Chinese { $name }
punctuation-chinese-full-stop = Chinese full stop
punctuation-chinese-list-comma = Chinese list comma
punctuation-chinese-title = Chinese title mark
