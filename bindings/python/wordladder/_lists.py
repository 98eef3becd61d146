"""Handing words and files to the library, and taking its notes on them."""
import os
from array import array
from pathlib import Path
from typing import Iterable, Mapping, NamedTuple

from . import _core
from ._results import Collection, Note

FilePath = str | os.PathLike[str]
Words = Iterable[str] | Mapping[str, float]

LISTED, COMMON, EXCLUDED = range(3)
NOTE_KINDS = ("layout", "looks_utf8", "bad_weight", "heading", "comment", "not_a_word", "too_long", "digits", "capital",
              "excluded", "uncommon", "past_top")
COLLECTION_READ = len(NOTE_KINDS)


class Loaded(NamedTuple):
    graph: "_core.Handle"
    notes: tuple[Note, ...]
    collections: tuple[Collection, ...]


def source_of(role: int, given: Words | FilePath) -> "_core.Source":
    """Reads it whole, so that it can be loaded again later."""
    if isinstance(given, (str, os.PathLike)):
        return role, Path(given).read_bytes(), os.fspath(given)
    if not isinstance(given, Mapping):
        return role, tuple(given), b""
    try:
        return role, tuple(given), array("d", given.values()).tobytes()
    except (TypeError, OverflowError) as error:
        raise TypeError(f"a mapping gives each word's weight as a number ({error}); pass its keys() alone") from None


def load(settings: "_core.Settings", sources: Iterable["_core.Source"], moves: int, threads: int) -> Loaded:
    graph, counts, examples = _core.build(settings, tuple(sources), moves, threads)
    notes = (Note(name, count, tuple((line, text) for each, line, text in examples if each == kind))
             for kind, (name, count) in enumerate(zip(NOTE_KINDS, counts)) if count)
    collections = (Collection(name, size, kind == COLLECTION_READ)
                   for kind, size, name in examples if kind >= COLLECTION_READ)
    return Loaded(graph, tuple(notes), tuple(collections))


def doubts(loaded: Loaded, has_keys: bool) -> list[str]:
    """What the program too would say unasked, because the list may not be the one that was meant."""
    said = []
    for note in loaded.notes:
        if note.kind == "looks_utf8":
            said.append("the file seems to be UTF-8; leave out encoding= if words are missing")
        if note.kind == "bad_weight":
            said.append(f"kept {note.count:,} whose weight is not a number of 0 or more: {note.examples[0][1]!r}")
    if loaded.collections and not has_keys:
        names = (f"{each.name} ({each.size:,}{'' if each.read else ', not read'})" for each in loaded.collections)
        said.append(f"the file has several collections: {', '.join(names)}; keys=[NAME] picks among them")
    return said
