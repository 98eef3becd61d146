"""Handing words and files to the library, and taking its notes on them."""
import os
from array import array
from pathlib import Path
from typing import Iterable, Mapping, NamedTuple

from . import _core
from ._arguments import constants, several
from ._options import Options
from ._results import Collection, Note

FilePath = str | os.PathLike[str]
Words = Iterable[str] | Mapping[str, float]

ROLES, PURPOSES = constants("role"), constants("purpose")
NOTE_KINDS = _core.names("note")
COLLECTION_WAS_READ = {"collection_read": True, "collection_unread": False}


class Loaded(NamedTuple):
    graph: "_core.Handle"
    notes: tuple[Note, ...]
    collections: tuple[Collection, ...]


def source_of(name: str, role: str, given: Words | FilePath) -> "_core.Source":
    """Reads it whole, so that it can be loaded again later."""
    if isinstance(given, (str, os.PathLike)):
        return ROLES[role], Path(given).read_bytes(), os.fspath(given)
    if not isinstance(given, Mapping):
        return ROLES[role], tuple(several(name, "words or a path", given)), b""
    try:
        return ROLES[role], tuple(given), array("d", given.values()).tobytes()
    except (TypeError, OverflowError) as error:
        raise TypeError(f"a mapping gives each word's weight as a number ({error}); pass its keys() alone") from None


def load(options: Options, purpose: str, sources: Iterable["_core.Source"], threads: int) -> Loaded:
    graph, counts, examples = _core.build(options.handle, PURPOSES[purpose], tuple(sources), options.moves, threads)
    notes = (Note(name, count, tuple((line, text) for each, line, text in examples if each == kind))
             for kind, (name, count) in enumerate(zip(NOTE_KINDS, counts))
             if name and count and name not in COLLECTION_WAS_READ)
    collections = (Collection(name, size, COLLECTION_WAS_READ[kind_name])
                   for kind, size, name in examples if (kind_name := NOTE_KINDS[kind] or "") in COLLECTION_WAS_READ)
    return Loaded(graph, tuple(notes), tuple(collections))


def schedule_ends(path: os.PathLike[str]) -> list[str]:
    data = Path(path).read_bytes()
    try:
        return _core.schedule_ends(data)
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None


def doubts(loaded: Loaded, has_keys: bool) -> list[str]:
    """What the program too would say unasked, because the list may not be the one that was meant."""
    said = []
    for note in loaded.notes:
        if note.kind == "looks_utf8":
            said.append("the file seems to be UTF-8; leave out encoding= if words are missing")
        if note.kind == "bad_weight":
            said.append(f"kept {note.count:,} whose weight is not a number of 0 or more: {note.examples[0][1]!r}")
        if note.kind == "many_skipped":
            said.append(f"skipped many lines that hold more than a word, such as {note.examples[0][1]!r}; split=True "
                        "takes the words on them, and column=N those of one column")
        if note.kind == "doubtful_point":
            said.append(f"read {note.examples[0][1]} as a fraction; if the points there group thousands, take them out")
    if loaded.collections and not has_keys:
        names = (f"{each.name} ({each.size:,}{'' if each.read else ', not read'})" for each in loaded.collections)
        said.append(f"the file has several collections: {', '.join(names)}; keys=[NAME] picks among them")
    return said
