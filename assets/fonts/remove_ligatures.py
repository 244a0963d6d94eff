"""Takes the ligatures out of JetBrains Mono, so that `~=` and `<=` look as they are typed.

Usage: python remove_ligatures.py JetBrainsMono-Medium.ttf   (needs fonttools)
"""

import sys
from pathlib import Path

from fontTools import subset

options = subset.Options(layout_features=["ccmp", "mark"], name_IDs=["*"], notdef_outline=True)
font = subset.load_font(sys.argv[1], options)
cutter = subset.Subsetter(options)
cutter.populate(unicodes=font.getBestCmap())
cutter.subset(font)
subset.save_font(font, Path(__file__).with_name("JetBrainsMono-Medium.ttf"), options)
