## Files and the clipboard, in a browser.

browser-too-much-at-once = That is too much to open at once: the limit is { $files } files or { $megabytes } MB.
browser-unreadable-files = The browser cannot read that. Try “Open a file”.
# The page is inside another site's page. $name is a file's.
browser-download-in-frame = If { $name } does not come, this site forbids downloads. Copy a link instead.
browser-not-copied = The browser did not let that be copied. Try once more.
browser-not-pasted = Press Ctrl+V to paste it. On a Mac, press Cmd+V.

## Why a file could not be stored. Each follows a colon.

browser-storage-full = the browser's storage is full
browser-storage-newer-version = a newer version of this page has taken over the storage
browser-storage-forbidden = the browser does not let this page store anything
