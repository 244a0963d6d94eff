## The code's text field

code-name = Lua code, { $file }
# $version is such as "v2".
code-name-of-version = Lua code, { $file }, { $version }
# For a screen reader.
code-description = Escape leaves the code. F2 changes the value at the cursor, Shift+F1 explains the name, F4 asks why the line did not run, and F8 goes to the problem.
code-version-description = This text cannot be changed. Escape leaves it.
# Spoken when F8 has moved the cursor. $code is the line itself.
code-at-line = Line { $line } of { $file }: { $code }
code-no-problem = There is no problem to go to.
code-problem-elsewhere = The problem is in { $file }, which has no tab.
code-nothing-to-explain = There is nothing to explain here.

## The buttons above the code

code-help = Help
code-paint = Paint
code-find = Find
# It turns lines into comments, and back.
code-comment = Comment
code-comment-keys = Ctrl+K or Ctrl+/
code-undo = Undo
code-tip = Drag any number, and watch.
code-tip-short = Drag a number
# A button for each character follows.
code-accent-keys = Accent keys do not work here. Click:

## Find. A button's name is for a screen reader, and has the button's label in it.

code-find-name = Find in the code
code-find-back = Back
code-find-back-name = Back to the match before
code-find-next = Next
code-find-next-name = Next match
code-find-close = Close
code-find-close-name = Close Find
code-find-none = None
code-find-count = { $position } of { $count }

## The list of what can be typed next

code-nothing-at-cursor = There is no value at the cursor. Put it on a number, a colour or a word in quotes. To draw a new map, choose Paint.
code-suggestions = Suggestions
code-suggestion-by-tap = { $position } of { $count }. A tap puts it in.
code-suggestion-by-tab = { $position } of { $count }. Tab puts it in.
code-suggestion-by-enter = { $position } of { $count }. Tab or Enter puts it in.
# Spoken. $meaning may be empty, and $how is one of the three above.
code-suggestion-spoken = { $word }. { $meaning } Tab puts it in.

## The bar with a tab for each file

# It gives the keys back to the game.
code-play = Play
code-edit = Edit
code-save = Save
code-new-file = New file
code-files = Files
code-files-tip = This game's files and pictures
code-tab-unsaved = { $file }, not saved
code-versions = Versions
code-version-of = Version { $version } of { $file }
code-report-ok = OK
code-old-version = You are looking at { $version }.
code-old-version-restore = Go back to it
code-old-version-close = Close
code-conflict = The file changed under your edits.
code-conflict-save = Save mine
code-conflict-take = Take the file's
code-draft = Last time you left unsaved edits.
code-draft-restore = Bring them back
code-draft-decline = No, thanks
code-copy = You have a copy of this. A save here makes another.
code-copy-open = Open { $name }
