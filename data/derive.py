#!/usr/bin/env python3
"""Writes english.txt, the built-in list, from Debian's scowl package.

usage: data/derive.py [SCOWL_FOLDER]
"""
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
LARGEST_COMMON_SIZE = 35


def read_sizes(folder: Path) -> dict[str, int]:
    """The smallest SCOWL size that holds each word of a-z."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for category in ("english", "american"):
            for entry in (folder / f"{category}-words.{size}").read_bytes().splitlines():
                if re.fullmatch(rb"[a-z]+", entry):
                    sizes.setdefault(entry.decode(), size)
    return sizes


def read_offensive() -> set[str]:
    lines = (HERE / "offensive.txt").read_text().splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl")
    if not folder.is_dir():
        sys.exit(f"{folder} is missing: install Debian's scowl, or name SCOWL's folder of lists")
    sizes, offensive = read_sizes(folder), read_offensive()
    with open(HERE / "english.txt", "w", newline="\n") as out:
        for word in sorted(sizes, key=lambda word: (len(word), sizes[word], word)):
            weight_exponent = len(SIZES) - 1 - SIZES.index(sizes[word])
            common = sizes[word] <= LARGEST_COMMON_SIZE and word not in offensive
            out.write(f"{word} {weight_exponent}{'c' if common else '-'}\n")


if __name__ == "__main__":
    main()
