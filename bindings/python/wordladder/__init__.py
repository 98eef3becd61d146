"""The fewest one-letter changes from one word to another, through the words of a list.

>>> import wordladder
>>> wordladder.min_steps("hit", "cog", ["hot", "dot", "dog", "cog"])
4
>>> wordladder.Graph().solve("cold", "warm")
['cold', 'cord', 'card', 'ward', 'warm']

A word is all letters, in any script, or all digits. Case is ignored, and words come back in lower case.
Bad input raises ValueError, TypeError or OSError. "No ladder" is None.
"""
from typing import Iterable

from . import _core
from ._clues import clues
from ._counterexample import Counterexample, Diagnosis, Evidence
from ._graph import Graph
from ._results import Check, Clue, Collection, Hint, Ladder, Note, Part, Puzzle, Stats
from ._stress import stress

__all__ = ["Check", "Clue", "Collection", "Counterexample", "Diagnosis", "Evidence", "Graph", "Hint", "Ladder", "Note",
           "Part", "Puzzle", "Stats", "clues", "is_left_out", "min_steps", "parts", "stress"]
__version__ = _core.VERSION


def min_steps(begin: str, target: str, words: Iterable[str]) -> int | None:
    """The fewest steps from begin to target through words, or None. Target must be among them; begin need not be.

    For more than a few questions about one list, a Graph is faster.
    """
    return _core.min_steps(begin, target, words)


def is_left_out(word: str) -> bool:
    """Whether the game list or the Korean one leaves a word out on purpose, as a slur or an obscenity."""
    return _core.is_left_out(word)


def parts(word: str, other: str | None = None) -> list[Part]:
    """The parts of a word's letters, which the move "jamo" changes. One differs if `other` lacks it there."""
    return [Part(*each) for each in _core.parts(word, word if other is None else other)]
