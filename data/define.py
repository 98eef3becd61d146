#!/usr/bin/env python3
"""Writes definitions.txt: from WordNet, a meaning for each word of the game list that clues.txt lacks.

usage: data/define.py [WORDNET_FOLDER]

Run it after derive.py. src/clues/builtin.c describes the format.
"""
import re
from collections import defaultdict
from pathlib import Path
from typing import Iterator, NamedTuple

from derive import HERE, debian_folder, own_words

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # with their digits in the keys of senses
ENDINGS: dict[str, list[tuple[str, str]]] = {
    "noun": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "verb": [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "adv": [],
}
# The labels of usage "ethnic slur", "obscenity" and "disparagement", by their places in data.noun.
OFFENSIVE_USAGE = re.compile(r";u (06718862|07124340|06717170) n")
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive (term|name|slang|word)|derogatory|disparaging|pejorative|vulgar|obscene|ethnic slur|term of abuse"
    r"|sexual(ly)?|sex with|copulat\w*|masturbat\w*|prostitut\w*|promiscu\w*|homosexual\w*|effeminate|genital\w*"
    r"|negro\w*|gyps(y|ies)|retard(ed|ation)|subnormal|black (person|man|woman)|savages|primitive peoples?"
    r"|sex organs?|mental age|adulter\w*|(slang|informal) terms? for a .*(woman|girl)|older men"
    r"|(ugly|unattractive|lewd|lascivious|immoral|spiteful|malicious|slovenly|dirty|stupid) .*(woman|girl))\b", re.I)
OWN_ENTRY_BONUS = 5  # a form that has its own entry, such as "building", is favoured over its base


class Sense(NamedTuple):
    uses: int
    """In WordNet's tagged texts."""
    text: str


class Meaning(NamedTuple):
    text: str
    base: str
    form: str
    """Empty for a word's own entry."""


def data_lines(file: Path) -> Iterator[str]:
    return (line for line in file.read_text().splitlines() if not line.startswith(" "))


def read_synsets(file: Path, offensive: set[str]) -> dict[str, tuple[list[str], str]]:
    """The words and the definition of each that cannot offend, by its place."""
    synsets = {}
    for line in data_lines(file):
        head, gloss = line.split(" | ", 1)
        fields = head.split()
        words = [re.sub(r"\(.*", "", word) for word in fields[4:4 + 2 * int(fields[3], 16):2]]
        definition = re.split(r'[:;,]? +"', gloss)[0]
        is_rude = offensive.intersection(re.findall("[a-z]+", definition)) or OFFENSIVE_GLOSS.search(definition)
        is_slang_for_it = len(offensive.intersection(words)) > 1
        if not (is_rude or is_slang_for_it or OFFENSIVE_USAGE.search(head)):
            synsets[fields[0]] = words, definition
    return synsets


def first_clause(definition: str) -> str:
    """Up to a semicolon outside brackets, and without a label such as "(botany)" or "used of men;" before it."""
    unlabelled = re.sub(r"^used (especially )?of [^;]*; ", "", definition)
    clause = re.split(r";(?![^(]*\))", unlabelled)[0].strip(" .:,")
    clause = re.sub(r"^\([^)]*\) +(?=\w)", "", clause).replace("`", "'")
    return " ".join(clause.split())


def read_senses(folder: Path, part: str, offensive: set[str]) -> dict[str, Sense]:
    """The first sense of each word that is neither offensive nor a name."""
    synsets = read_synsets(folder / f"data.{part}", offensive)
    uses: dict[str, int] = defaultdict(int)
    for key, _, count in map(str.split, data_lines(folder / "cntlist.rev")):
        word, kind = key.split("%")
        uses[word] += int(count) if kind[0] in PARTS[part] else 0
    senses = {}
    for word, _, count, *rest in map(str.split, data_lines(folder / f"index.{part}")):
        usable = (synsets[place] for place in rest[-int(count):] if place in synsets)
        if text := next((first_clause(text) for words, text in usable if word in words), ""):
            senses[word] = Sense(uses[word], text)
    return senses


def form_of(word: str, part: str) -> str:
    if part == "verb":
        return "-ing form" if word.endswith("ing") else "-s form" if word.endswith("s") else "past"
    return "plural" if part == "noun" else "superlative" if word.endswith("st") else "comparative"


class Dictionary:
    def __init__(self, folder: Path) -> None:
        self.offensive = own_words("offensive.txt")
        self.senses = {part: read_senses(folder, part, self.offensive) for part in PARTS}
        self.irregular = {part: {form: bases for form, *bases in map(str.split, data_lines(folder / f"{part}.exc"))}
                          for part in PARTS}

    def bases(self, word: str, part: str) -> list[str]:
        regular = [word.removesuffix(ending) + base_ending for ending, base_ending in ENDINGS[part]
                   if word.endswith(ending) and not word.endswith("ss")]
        return [base for base in self.irregular[part].get(word, regular)
                if base in self.senses[part] and len(base) > 2 and base != word and base not in self.offensive]

    def meaning(self, word: str) -> Meaning | None:
        """Of its own entries and those of its bases, the most used."""
        choices = [((senses[word].uses + 1) * OWN_ENTRY_BONUS, Meaning(senses[word].text, word, ""))
                   for senses in self.senses.values() if word in senses]
        choices += [(senses[base].uses + 1, Meaning(senses[base].text, base, form_of(word, part)))
                    for part, senses in self.senses.items() for base in self.bases(word, part)[:1]]
        return max(choices, key=lambda choice: choice[0])[1] if choices else None


def line_for(word: str, meanings: dict[str, Meaning]) -> str:
    text, base, form = meanings[word]
    if form and base[0] == word[0] and meanings.get(base) == Meaning(text, base, ""):
        return f"={base} {form}"
    hidden = re.sub(rf"\b({word}|{base})\b", "___", text, flags=re.I)
    return hidden[0].upper() + hidden[1:] + (f" ({form})" if form else "")


def main() -> None:
    dictionary = Dictionary(debian_folder(1, "/usr/share/wordnet", "wordnet-base"))
    game = {word for word, suffix in map(str.split, data_lines(HERE / "english.txt")) if suffix[1] not in "xXoO"}
    written = {line.split("\t")[0] for line in data_lines(HERE / "clues.txt")}
    meanings = {word: meaning for word in sorted(game - written) if (meaning := dictionary.meaning(word))}
    with open(HERE / "definitions.txt", "w", newline="\n") as out:
        out.writelines(f"{word}\t{line_for(word, meanings)}\n" for word in meanings)


if __name__ == "__main__":
    main()
