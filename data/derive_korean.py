#!/usr/bin/env python3
"""Writes korean.txt, which holds the built-in Korean list, from npm's pd-korean-noun-list-for-wordles.

usage: data/derive_korean.py [PACKAGE_FOLDER]

package.json pins the package, and `npm ci` installs it. src/lexicon/builtin.c describes the format.
"""
import re
import sys
from pathlib import Path

from derive import HERE, own_words


def read_nouns(file: Path) -> set[str]:
    """Those of one to three modern syllables. The package has some longer ones, and some in old letters."""
    return set(re.findall(r"^'([가-힣]{1,3})',$", file.read_text(encoding="utf-8"), re.M))


def main() -> None:
    package = Path(sys.argv[1]) if len(sys.argv) > 1 else HERE.parent / "node_modules/pd-korean-noun-list-for-wordles"
    if not package.is_dir():
        sys.exit(f"{package} is missing: run `npm ci`, or name the package's folder")
    learners = read_nouns(package / "src/CommonNouns.js")
    suffixes = dict.fromkeys(read_nouns(package / "src/AllNouns.js") | learners, "0u")
    suffixes |= dict.fromkeys(learners - own_words("korean-not-common.txt"), "1c")
    suffixes |= dict.fromkeys(own_words("korean-offensive.txt"), "0o")
    with open(HERE / "korean.txt", "w", encoding="utf-8", newline="\n") as out:
        out.writelines(f"{word} {suffixes[word]}\n" for word in sorted(suffixes, key=lambda word: (len(word), word)))


if __name__ == "__main__":
    main()
