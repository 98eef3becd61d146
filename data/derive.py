#!/usr/bin/env python3
"""Writes english.txt, which holds the built-in English lists, from Debian's scowl and wordnet-base packages.

usage: data/derive.py [SCOWL_FOLDER [WORDNET_FOLDER]]

src/lexicon/builtin.c describes the format.
"""
import re
import sys
import unicodedata
from pathlib import Path
from typing import Iterator

HERE = Path(__file__).resolve().parent
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
LARGEST_COMMON_SIZE = 35
STANDARD_SPELLINGS = ("english", "american")
OTHER_SPELLINGS = ("british", "british_z", "variant_1", "variant_2", "british_variant_1", "british_variant_2")
RARE_SIZE, LONGEST_RARE_WORD = 80, 6

# WordNet lists some inflected forms as lemmas (legs, used), so these endings are checked too.
REGULAR_ENDINGS = [
    ("noun", r"(.{2,}[^su])s", r"\1"), ("verb", r"(.{2,}[^su])s", r"\1"),
    ("verb", r"(.{2,}[^e])ed", r"\1"), ("verb", r"(.+[^e])ed", r"\1e"), ("verb", r"(.{2,})ing", r"\1"),
    ("verb", r"(.{2,})ing", r"\1e"), ("adj", r"(.{3,})e(?:r|st)", r"\1"), ("adj", r"(.{3,}e)(?:r|st)", r"\1"),
]


def own_words(name: str) -> set[str]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def scowl_entries(folder: Path, spellings: tuple[str, ...], size: int) -> Iterator[str]:
    for spelling in spellings:
        file = folder / f"{spelling}-words.{size}"
        yield from file.read_text(encoding="utf-8").split() if file.exists() else []


def without_accents(entry: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", entry) if not unicodedata.combining(letter))


def read_sizes(folder: Path) -> tuple[dict[str, int], dict[str, int]]:
    """The smallest SCOWL size of each word of a-z: in the standard list, and in all that a player may try."""
    standard: dict[str, int] = {}
    wider: dict[str, int] = {}
    for size in (*SIZES, RARE_SIZE):
        for entry in scowl_entries(folder, STANDARD_SPELLINGS, size):
            if size in SIZES and re.fullmatch("[a-z]+", entry):
                standard.setdefault(entry, size)
        for entry in map(without_accents, scowl_entries(folder, STANDARD_SPELLINGS + OTHER_SPELLINGS, size)):
            if re.fullmatch("[a-z]+", entry) and (size in SIZES or len(entry) <= LONGEST_RARE_WORD):
                wider.setdefault(entry, min(size, SIZES[-1]))
    return standard, wider


def read_base_forms(folder: Path) -> set[str]:
    lemmas: dict[str, set[str]] = {}
    inflected: set[str] = set()
    for part in ("noun", "verb", "adj", "adv"):
        index = (folder / f"index.{part}").read_text().splitlines()
        lemmas[part] = {line.split()[0] for line in index if not line.startswith(" ")}
        exceptions = map(str.split, (folder / f"{part}.exc").read_text().splitlines())
        inflected |= {form for form, *bases in exceptions if form not in bases}
    every_lemma = set().union(*lemmas.values())
    for part, ending, base in REGULAR_ENDINGS:
        for word in every_lemma - (lemmas["noun"] if part == "adj" else set()):
            if (match := re.fullmatch(ending, word)) and match.expand(base) in lemmas[part]:
                inflected.add(word)
    return every_lemma - inflected


def debian_folder(argument: int, default: str, package: str) -> Path:
    folder = Path(sys.argv[argument] if argument < len(sys.argv) else default)
    if not folder.is_dir():
        sys.exit(f"{folder} is missing: install Debian's {package}, or name its folder")
    return folder


def kinds_of(standard: dict[str, int], game: set[str]) -> dict[str, str]:
    """Each rule overrides those above it."""
    offensive = own_words("offensive.txt")
    small = {word for word, size in standard.items() if size <= LARGEST_COMMON_SIZE}
    common = ((small | own_words("familiar.txt")) & standard.keys()) - own_words("not-common.txt")
    rules = [("g", game), ("u", set(standard)), ("c", common), ("k", common & own_words("children.txt")),
             ("d", common & own_words("grim.txt")), ("o", offensive), ("x", offensive & standard.keys())]
    return {word: kind for kind, words in rules for word in words}


def main() -> None:
    scowl = debian_folder(1, "/usr/share/dict/scowl", "scowl")
    wordnet = debian_folder(2, "/usr/share/wordnet", "wordnet-base")
    standard, wider = read_sizes(scowl)
    base_forms = read_base_forms(wordnet)
    kinds = kinds_of(standard, own_words("modern.txt") | wider.keys())
    sizes = {**dict.fromkeys(kinds, SIZES[-1]), **wider, **standard}
    with open(HERE / "english.txt", "w", newline="\n") as out:
        for word in sorted(sizes, key=lambda word: (len(word), sizes[word], word)):
            weight_exponent = len(SIZES) - 1 - SIZES.index(sizes[word])
            out.write(f"{word} {weight_exponent}{kinds[word] if word in base_forms else kinds[word].upper()}\n")


if __name__ == "__main__":
    main()
