"""Clues: the built-in ones, and the caller's own."""
import os
from pathlib import Path
from typing import Iterable, Mapping

from . import _core
from ._arguments import several
from ._lists import FilePath
from ._results import Clue

OwnClues = Mapping[str, str] | FilePath


def load_clues(own: OwnClues | None) -> "_core.Handle":
    if own is None:
        return _core.clues_new(())
    if isinstance(own, Mapping):
        for word, clue in own.items():
            if not isinstance(clue, str):
                raise TypeError(f"the clue for {word!r:.60} must be a str, not {clue!r:.60}")
        return _core.clues_new([text for pair in own.items() for text in pair])
    if not isinstance(own, (str, os.PathLike)):
        raise TypeError(f"own_clues must be a mapping of words to clues, or the path of a table, not {own!r:.60}")
    table = Path(own).read_bytes()
    try:
        return _core.clues_new(table)
    except ValueError as error:
        raise ValueError(f"{os.fspath(own)}: {error}") from None


def clues(words: Iterable[str], *, own_clues: OwnClues | None = None) -> list[Clue | None]:
    """For each word, its clue or None.

    own_clues go before the built-in ones: a mapping of words to clues, or the path of a table of them.
    """
    if isinstance(words, str):
        raise TypeError(f"expected a collection of words, not the one string {words[:60]!r}")
    known = load_clues(own_clues)
    found = (_core.find_clue(known, word) for word in several("words", "a collection of words", words))
    return [Clue(*each) if each else None for each in found]
