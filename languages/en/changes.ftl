## What a save changed, as a short line on a card. $name is that of a rule, a function or a file.

change-code = the code changed
change-file-on = { $name }: on
change-file-off = { $name }: off
change-picture = { $name }: a new picture
change-value = { $name }: { $old } → { $new }
change-changed = { $name } changed
change-new = new: { $name }
change-gone = { $name } is gone
change-new-kind = { $table ->
    [foods] new food: { $name }
    [tiles] new tile: { $name }
    [rivals] new rival: { $name }
    [creatures] new creature: { $name }
   *[keys] new key: { $name }
  }
change-kind-gone = { $table ->
    [foods] food gone: { $name }
    [tiles] tile gone: { $name }
    [rivals] rival gone: { $name }
    [creatures] creature gone: { $name }
   *[keys] key gone: { $name }
  }
# $places is `change-lines`, or a list of files with their lines.
change-runs-more = { $times ->
    [2] { $name } now runs twice: { $places }
   *[other] { $name } now runs { $times } times: { $places }
  }
change-lines = lines { $lines }
# $change is any of those above.
change-next-game = { $change } (next game)

## An $old or a $new that cannot be written out.

change-a-function = a function
change-none = none
