#!/usr/bin/env bash
# Draws icon.png and icon.ico again, with ImageMagick: the moon of src/window/shell/icon.rs, on the night.
set -euo pipefail
cd "$(dirname "$0")"
night='#0d131f' green='#6ee7b7'
convert -size 512x512 xc:none \
  -fill "$night" -draw 'roundrectangle 16,16 495,495 104,104' \
  -fill "$green" -draw 'circle 256,256 256,68' \
  -fill "$night" -draw 'circle 336,208 336,64' \
  -depth 8 -strip icon.png
convert icon.png -define icon:auto-resize=128,48,32,16 icon.ico
