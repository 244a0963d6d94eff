"""Writes a language's emoji.txt, and its licence, from Unicode's CLDR.

    npm install --prefix FOLDER cldr-annotations-full@48 cldr-annotations-derived-full@48
    python3 translate.py FOLDER/node_modules zh ../../languages/zh-CN

The second argument is CLDR's name for the language. Each line of emoji.txt has an emoji of
names.txt, its name, and then its keywords, with `|` between them.
"""

import json
import sys
from pathlib import Path

HERE = Path(__file__).parent
SEPARATOR = "|"
# The second package has the emoji that are made of several characters, such as flags.
PACKAGES = {
    "cldr-annotations-full": "annotations",
    "cldr-annotations-derived-full": "annotationsDerived",
}


def read_words(modules: Path, locale: str) -> dict[str, list[str]]:
    """Returns each emoji's name, followed by its keywords."""
    words = {}
    for package, kind in PACKAGES.items():
        path = modules / package / kind / locale / "annotations.json"
        annotations = json.loads(path.read_text(encoding="utf-8"))[kind]["annotations"]
        for emoji, annotation in annotations.items():
            if "tts" in annotation:
                name_and_keywords = annotation["tts"] + annotation.get("default", [])
                words[emoji] = list(dict.fromkeys(name_and_keywords))
    return words


def read_licence(modules: Path) -> str:
    package = modules / "cldr-annotations-full"
    version = json.loads((package / "package.json").read_text(encoding="utf-8"))["version"]
    credit = f"The words in emoji.txt are from Unicode CLDR {version} (https://cldr.unicode.org)."
    return f"{credit}\n\n" + (package / "LICENSE").read_text(encoding="utf-8")


def main(modules: Path, locale: str, language: Path) -> None:
    words = read_words(modules, locale)
    listed = (HERE / "names.txt").read_text(encoding="utf-8").splitlines()
    all_emoji = [line.split(" ")[0] for line in listed]
    lines = [SEPARATOR.join([emoji, *words[emoji]]) + "\n" for emoji in all_emoji if emoji in words]
    (language / "emoji.txt").write_text("".join(lines), encoding="utf-8")
    (language / "emoji-LICENSE.txt").write_text(read_licence(modules), encoding="utf-8")


main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
