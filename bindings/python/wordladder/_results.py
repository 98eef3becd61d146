"""What a graph answers with. Later releases may add fields."""
from dataclasses import dataclass
from html import escape
from typing import Literal

from . import _core

PartKind = Literal["letter", "initial", "vowel", "final", "loose"]


class Ladder(list[str]):
    """A list of words, both ends included. A notebook shows it with the letters that each step changes marked."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        words = [str(word) for word in self]
        rungs = []
        for previous, word in zip(["", *words], words):
            start, letter, rest = (escape(part) for part in _core.split_at_change(previous, word))
            rungs.append(f"{start}<b><u>{letter}</u></b>{rest}" if letter else start + rest)
        steps = f" ({len(self) - 1:,} step{'' if len(self) == 2 else 's'})" if self else ""
        return " → ".join(f'<bdi style="font-family: monospace">{rung}</bdi>' for rung in rungs) + steps


def ladder_or_none(words: list[str] | None) -> Ladder | None:
    return None if words is None else Ladder(words)


@dataclass(frozen=True)
class Check:
    """The verdict on a ladder; true if it is valid. Step 1 leads to the second word."""

    valid: bool
    reason: Literal["not_one_step", "unknown_word"] | None
    bad_step: int | None
    par: int | None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Hint:
    """Each level fills in one more field. `index` is that of the letter to change, counted from 0.

    With moves other than "change" or "jamo" alone, `index` and `letter` stay None. With "jamo", `part` comes with
    `index` where that letter is Hangul.
    """

    steps: int | None
    index: int | None
    letter: str | None
    next: str | None
    part: PartKind | None = None


@dataclass(frozen=True)
class Part:
    """A part of the letter at `index`. A Hangul syllable has three, and its final may be "". Any other letter is one
    part: "loose" for a jamo that stands by itself, and otherwise "letter"."""

    index: int
    part: PartKind
    text: str
    differs: bool


@dataclass(frozen=True)
class Stats:
    """The size of a graph. An isolated word is a component of its own."""

    words: int
    edges: int
    components: int
    isolated: int
    largest_component: int


@dataclass(frozen=True)
class Puzzle:
    """`ladder` is made of common words, and no listed word gives a shorter one. `count` shortest ladders exist.

    With related ends those go by common words, and `fewest` is the steps by any route. `clues`, if they were asked
    for, has one for each word of the ladder.
    """

    begin: str
    target: str
    steps: int
    ladder: Ladder
    count: int
    fewest: int | None = None
    clues: list[str] | None = None


@dataclass(frozen=True)
class Clue:
    """A "written" one is by a model, and "wordnet" is a definition from Princeton University's WordNet 3.0."""

    clue: str
    source: Literal["written", "wordnet", "own"]


@dataclass(frozen=True)
class Note:
    """How a list was read, or why `count` entries were left out. Examples are (line, text), with 0 for no line.

    The kinds that leave entries out are "heading", "comment", "not_a_word", "too_long", "digits", "capital",
    "excluded", "uncommon" and "past_top". The others are "layout", "looks_utf8", "bad_weight", "many_skipped" (lines
    with more than a word) and "doubtful_point" (a weight such as 1.200, which was read as a fraction).
    """

    kind: str
    count: int
    examples: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Collection:
    """One of several collections of words in a file of JSON or code."""

    name: str
    size: int
    read: bool
