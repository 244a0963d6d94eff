## scripts/modes/giant.lua

lua-giant-label = Giant
lua-giant-summary = A world larger than the screen. Boost, cut off your rivals, and eat what they leave.
lua-giant-comment-of-boosting-cost-one = of boosting cost one tail cell
lua-giant-comment-the-chance-that-a = the chance that a rival forgets to steer
lua-giant-comment-you-can-cross-your = You can cross your own body, and the longer snake wins a head-on meeting.
lua-giant-comment-makes-room-for-the = makes room for the scraps
lua-giant-text-giant = Giant
lua-giant-name-berry = berry
lua-giant-name-melon = melon
lua-giant-name-scrap = scrap
lua-giant-name-boost = boost
lua-giant-name-adder = adder
lua-giant-name-boa = boa
lua-giant-name-cobra = cobra
lua-giant-name-krait = krait
lua-giant-name-mamba = mamba
lua-giant-name-python = python
