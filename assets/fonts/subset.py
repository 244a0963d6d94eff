"""Cuts Noto Sans SC down to the characters that the window can draw.

Usage: python subset.py NotoSansSC_500Medium.ttf   (needs fonttools)
"""

import sys
from pathlib import Path

from fontTools import subset


def is_everyday_chinese(character: str) -> bool:
    return any(character.encode(codec, "ignore") for codec in ("gb2312", "big5"))


wanted = [code for code in range(0x20, 0x10000) if code < 0x3100 or code >= 0xFF00 or is_everyday_chinese(chr(code))]
options = subset.Options(layout_features=[], hinting=False)
font = subset.load_font(sys.argv[1], options)
cutter = subset.Subsetter(options)
cutter.populate(unicodes=wanted)
cutter.subset(font)
subset.save_font(font, Path(__file__).with_name("NotoSansSC-Medium.ttf"), options)
