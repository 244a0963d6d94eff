#!/usr/bin/env bash
# Takes every picture in the docs from the real window.
# Needs a release build (or another, named in MOONSNAKE), Xvfb, xdotool, ImageMagick and gifsicle.
set -euo pipefail
pictures=$(cd "$(dirname "$0")" && pwd)
moonsnake=${MOONSNAKE:-$pictures/../../target/release/moonsnake}
work=$(mktemp -d)
cd "$work"
trap 'kill $(jobs -p); rm -r "$work"' EXIT
Xvfb -displayfd 3 -noreset -nocursor -screen 0 1280x720x24 3>display &
until [ -s display ]; do sleep 0.1; done
DISPLAY=:$(cat display)
export DISPLAY MOONSNAKE_DATA=$work/data

open() {
  "$moonsnake" "$@" &
  game=$!
  window=$(xdotool search --sync --onlyvisible --name '^Moonsnake$')
  xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
  sleep 0.6
}
close() { kill "$game" && wait "$game" || true; }

# The last board of a bot's game: NAME SEED STEPS, then the arguments for `run`.
board() {
  "$moonsnake" run "${@:4}" --bot careful --seed "$2" --steps "$3" --record game.replay >/dev/null
  open replay game.replay
  xdotool key End sleep 1
  import -window "$window" shot.png
  # The board is the largest patch that is not the window's own colour.
  patch=$(convert shot.png -fill white +opaque '#0d131f' -fill black +opaque white -morphology close square:1 \
    -define connected-components:verbose=true -connected-components 4 null: | awk '$5 !~ /\(0[,)]/ && $4 + 0 > most { most = $4 + 0; box = $2 } END { print box }')
  convert shot.png -crop "$patch" +repage -resize 300x240 -strip "$pictures/$1.png"
  close
}

gallery() {
  for mode in classic apple beans duel mazes ranks tiny; do board "$mode" 3 170 "$mode"; done
  board tiers 3 700 tiers
  board arena 3 12 arena
  board levels 3 330 levels
  board daily 3 120 daily
  board giant 2 150 giant
  board sums 1 30 sums
  board quest 1 12 quest
  board swarm 2 230 swarm
  board trails 2 40 trails --moves ............U.......L........D.....L....
  board gravity 1 30 gravity --moves RRURRRURRRRRRRRRRRUURRRRUURURR
  # A small board, so that each twist is large.
  echo 'require "classic" rules.grid = { width = 13, height = 13 }' >small.lua
  board mouse 1 8 small.lua --mod mouse --click 2=11,3
  while read -r mod seed steps; do board "$mod" "$seed" "$steps" small.lua --mod "$mod"; done <<'MODS'
arrow 1 30
blaster 1 30
bonus 1 63
borderless 2 62
bricks 1 110
bridge 1 70
cheese 1 75
combo 1 36
dimension 1 84
fast 1 60
feast 1 30
gate 1 50
ghosts 1 14
hotdog 1 70
keys 2 71
large 1 90
light 1 80
lives 1 70
magnet 1 50
mines 2 25
mirror 1 30
peaceful 1 70
poison 1 50
portal 1 53
rainbow 1 90
royale 1 125
shield 1 103
slow 2 40
small 1 40
sokoban 1 6
statue 1 120
timer 1 80
twin 1 60
winged 1 90
MODS
}

player() {
  open --seed 3 --bot careful
  sleep 31
  import -window "$window" -strip "$pictures/window.png"
  close
}

# Lesson 6 at its third meal, after a click on the number of line 21.
why() {
  "$moonsnake" run lesson6 --bot careful --seed 1 --steps 16 --record bug.replay >/dev/null
  open replay bug.replay
  xdotool key t End sleep 1 mousemove 400 300 click --repeat 10 5 sleep 1
  xdotool mousemove 35 359 sleep 0.3 click 1 sleep 0.5 mousemove 800 20 sleep 1
  import -window "$window" -strip "$pictures/why.png"
  close
}

# The second chapter of the quest, with the paint tools open.
paint() {
  "$moonsnake" new forest --from quest >/dev/null
  sed -i 's/^local chapter = 1/local chapter = 2/' forest/rules.lua
  open forest --teach --seed 1
  xdotool key Return F2 sleep 0.5 key 2 Down Down Down Down Down Down Down Down Down Right Right Right
  xdotool keydown space key Right Right Right keyup space sleep 1
  import -window "$window" -strip "$pictures/paint.png"
  close
}

# Lesson 7 in Chinese, with two tasks done.
chinese() {
  open lesson7 --language zh-CN --seed 1
  xdotool key e sleep 0.3 key ctrl+End type 'rules.foods.pizza = { points = 25 }'
  xdotool key ctrl+s Escape sleep 1.5
  import -window "$window" -strip "$pictures/chinese.png"
  close
}

# The README's animation: a crash, a look back, and then the board's width is dragged.
drag() {
  frames=0
  # Xvfb draws no pointer, so each frame gets one where the real one is.
  convert -size 22x30 xc:none -fill white -stroke black -strokewidth 1.5 \
    -draw 'polygon 1,1 1,23 7,18 11,28 15,26 11,17 19,17' pointer.png
  film() {
    for _ in $(seq "$1"); do
      xwd -silent -id "$window" -out "$(printf 'frame%03d.xwd' "$frames")"
      printf 'frame%03d +%d+%d\n' "$frames" "$x" "$y" >>pointer.txt
      frames=$((frames + 1))
      sleep 0.08
    done
  }
  # To X Y, in so many FRAMES.
  glide() {
    for left in $(seq "$3" -1 1); do
      x=$((x + ($1 - x) / left))
      y=$((y + ($2 - y) / left))
      xdotool mousemove "$x" "$y"
      film 1
    done
  }
  # The middle of the 20 in `width = 20`.
  local number_x=266 number_y=151 x=420 y=560
  "$moonsnake" new class >/dev/null
  open class --teach --seed 3
  xdotool mousemove "$x" "$y"
  film 3
  xdotool key Right
  film 28
  for _ in 1 2 3 4 5 6 7 8; do xdotool key comma && film 1; done
  glide "$number_x" "$number_y" 6
  film 3
  xdotool mousedown 1
  glide $((number_x - 40)) "$number_y" 6
  film 4
  glide $((number_x + 100)) "$number_y" 20
  film 4
  xdotool mouseup 1
  film 25
  close
  while read -r frame place; do
    convert "$frame.xwd" pointer.png -geometry "$place" -composite -resize 960x540 "$frame.png"
  done <pointer.txt
  convert -delay 10 frame*.png +dither -colors 128 film.gif
  gifsicle -O3 --colors 128 film.gif -o "$pictures/what-if.gif"
}

for part in ${*:-gallery player why paint chinese drag}; do "$part"; done
