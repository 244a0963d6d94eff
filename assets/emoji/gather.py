"""Writes emoji.zip and names.txt from the unpacked twemoji-assets crate, version 1.5.1.

    python3 gather.py PATH/TO/twemoji-assets
"""

import re
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
VARIATION_SELECTOR = "\ufe0f"
JOINER = "\u200d"
SKIN_TONES = set(map(chr, range(0x1F3FB, 0x1F400)))
PEOPLE = set("👨👩🧑♀♂")


def is_wanted(emoji):
    """The many variants of people are left out. The game shows the plain one in their place."""
    is_variant = JOINER in emoji and PEOPLE & set(emoji)
    return not is_variant and not SKIN_TONES & set(emoji)


def main(crate):
    source = (crate / "src/png/names.rs").read_text(encoding="utf-8")
    files = dict(re.findall(r'png_name!\((\w+), .*"([-\w]+\.png)"\);', source))
    names = {}
    for name, constant in re.findall(r'\(\(\d+, "([^"]+)"\), (\w+)\),', source):
        names.setdefault(files[constant], []).append(name)

    lines = []
    with zipfile.ZipFile(HERE / "emoji.zip", "w") as archive:
        for path in sorted((crate / "assets/72x72").iterdir()):
            emoji = "".join(chr(int(code, 16)) for code in path.stem.split("-"))
            emoji = emoji.replace(VARIATION_SELECTOR, "")
            if is_wanted(emoji):
                archive.writestr(zipfile.ZipInfo(emoji), path.read_bytes())
                lines.append(" ".join([emoji, *names.get(path.name, [])]) + "\n")
    (HERE / "names.txt").write_text("".join(lines), encoding="utf-8")


main(Path(sys.argv[1]))
