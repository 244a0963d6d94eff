### The words that the web page needs before the app has started, or after it has stopped.
### The page's build reads this file without Fluent, so each message is one line of plain text.

page-needs-javascript = Moonsnake is starting. It needs JavaScript.
page-starting = Moonsnake is starting.
page-needs-newer-browser = Moonsnake cannot start. It needs a newer browser: Chrome 97, Firefox 113, Safari 16.4 or later.
page-needs-webgl = Moonsnake cannot start. It needs WebGL, which is switched off in this browser.
page-incomplete = Moonsnake cannot start. This file is incomplete. Download it again.
# The browser's own words follow.
page-cannot-start = Moonsnake cannot start.
page-fault = Moonsnake has met a fault of its own. Reload the page to go on with your work.
page-stopped-drawing = The browser has stopped drawing. If the picture does not come back, reload the page.

## For a screen reader.

# It has the focus while the keys steer.
page-game = The game
page-game-keys = The arrows steer. Tab goes to the buttons, and Escape comes back.
# The list of all that has lately been spoken.
page-speech = Messages
