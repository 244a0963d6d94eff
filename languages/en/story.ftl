## What happened in a step. $who is "The snake", or a rival's name. $name is what the rules call a thing.
## $initial is "vowel" if that name starts with one, for "a" and "an".

story-hook-ran = { $times ->
    [one] `{ $name }` ran.
   *[other] `{ $name }` ran { $times } times.
  }
story-ate = { $initial ->
    [vowel] Ate an { $name }.
   *[other] Ate a { $name }.
  }
story-rival-ate = { $initial ->
    [vowel] { $who } ate an { $name }.
   *[other] { $who } ate a { $name }.
  }
story-scored = Score { $old } → { $new }.
story-rival-scored = { $who }'s score { $old } → { $new }.
story-grew = { $who } grew by { $cells }.
story-shrank = { $who } shrank by { $cells }.
# $side is north, south, west or east, in this and the next.
story-wrapped = { $who } went through the { $side } edge.
story-bounced = { $who } bounced off the { $side } edge.
story-met = { $initial ->
    [vowel] { $who } met an { $name }.
   *[other] { $who } met a { $name }.
  }
# $death is a sentence with no full stop, such as "The snake hit the wall".
story-died = { $death }.
story-came-back = { $who } came back.
story-appeared = { $initial ->
    [vowel] An { $name } appeared at { $x }, { $y }.
   *[other] A { $name } appeared at { $x }, { $y }.
  }
story-went = { $initial ->
    [vowel] An { $name } went from { $x }, { $y }.
   *[other] A { $name } went from { $x }, { $y }.
  }
story-tile-appeared = { $initial ->
    [vowel] An { $name } tile appeared at { $x }, { $y }.
   *[other] A { $name } tile appeared at { $x }, { $y }.
  }
story-tile-went = { $initial ->
    [vowel] An { $name } tile went from { $x }, { $y }.
   *[other] A { $name } tile went from { $x }, { $y }.
  }
story-several-appeared = { $count } × { $name } appeared.
story-several-went = { $count } × { $name } went.
story-rule-changed = `rules.{ $rule }` changed.
story-message = The message became “{ $text }”.
story-said = Said “{ $text }”.
story-told = Told “{ $text }”.
story-asked = Asked “{ $text }”.
story-answered = The answer was “{ $text }”.
story-clicked = A click on { $x }, { $y }.
story-played = Played “{ $tune }”.
story-sparks = Sparks flew at { $x }, { $y }.
story-shook = The board shook.
story-printed = Printed “{ $text }”.
story-won = The game was won.
story-ended = The game ended.
# Follows any of those, in the game that checks a task.
story-by-task = The task did that.

## The panel that lists them.

story-heading-start = At the start
story-heading-step = In step { $step }
story-heading-earlier = Earlier, in step { $step }
story-more = { $count } more
story-heading-printed = Printed
story-all-printed = All that was printed ({ $count })
# A link to a line. Its spaces are made so that they do not break.
story-line = line { $line }
story-line-of-file = { $file } { $line }

## What a line of code did in a step, at the line's end. `true` and `false` are Lua.

note-times = { $count } times
note-always-false = false all { $count } times
note-always-true = true all { $count } times
note-sometimes-true = true { $times } of { $count } times
note-rounds = { $rounds ->
    [0] no rounds
    [one] 1 round
   *[other] { $rounds } rounds
  }
# $values is code, such as "= 5".
note-last-of = { $values } (last of { $count })
