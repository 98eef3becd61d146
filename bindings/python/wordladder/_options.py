"""Turning keyword arguments into the library's options, which it checks."""
import codecs
import contextlib
from typing import Iterable, Mapping

from . import _core
from ._arguments import integer, one_or_many, string

Given = Mapping[str, str | tuple[str, ...] | None]
"""By the library's names. None is an option that was not given."""

PRESENT = ""
"""The value of a flag, and of words or a file, which are handed over by themselves."""

LABELS = {"words": "Graph.from_file()", "list": "words", "key": "keys", "from": "begin", "to": "target"}


class Options:
    """Raises ValueError unless the values are right and go together."""

    def __init__(self, given: Given) -> None:
        self.given = given
        items: list[tuple[str, str, str | None]] = []
        for name, value in given.items():
            label = LABELS.get(name, name.replace("-", "_"))
            items += ((name, label, each) for each in (value if isinstance(value, tuple) else (value,)))
        self.handle, self.moves, self.is_builtin = _core.options_new(tuple(items))


def flag(value: object) -> str | None:
    return PRESENT if value else None


def switch(name: str, value: bool) -> str | None:
    """A flag of the caller's, which a string such as "no" would turn on."""
    if value and isinstance(value, str):
        raise TypeError(f"{name} must be True or False, not {value!r:.60}")
    return flag(value)


def text(name: str, value: str | None) -> str | None:
    return None if value is None else string(name, value)


def texts(name: str, value: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(string(f"each of {name}", each) for each in one_or_many(name, value))


def number(name: str, value: int | None) -> str | None:
    return None if value is None else str(integer(name, value))


def span(name: str, value: int | range | str) -> str:
    """A number or a range, as the program takes it."""
    if isinstance(value, str):
        return value
    if not isinstance(value, range):
        if not hasattr(value, "__index__"):
            raise TypeError(f"{name} must be a whole number or a range, such as range(4, 8), not {value!r}")
        return str(integer(name, value))
    if not value or value.step != 1:
        raise ValueError(f"{name} must be a rising range without gaps, such as range(4, 8), not {value!r}")
    return f"{value[0]}-{value[-1]}"


def pars(name: str, value: int | range | str | Iterable[int | range]) -> str:
    if isinstance(value, bytes):
        raise TypeError(f"{name} must be a whole number or text, not {value!r:.60}")
    if isinstance(value, (range, str)) or not isinstance(value, Iterable):
        return span(name, value)
    return ",".join(span(name, each) for each in value)


def encoding_name(name: str | None) -> str | None:
    """The library takes the names of iconv. One that only Python knows, such as utf_8, is spelt as iconv does."""
    if name is None:
        return None
    python_name = None
    with contextlib.suppress(LookupError):
        python_name = codecs.lookup(string("encoding", name)).name
    if python_name == "utf-8-sig":  # which is what the default reads
        return None
    spellings = [name, python_name, python_name.replace("_", "").replace("-", "")] if python_name else []
    return next((each for each in spellings if is_known_encoding(each)), name)


def is_known_encoding(name: str) -> bool:
    try:
        Options({"words": PRESENT, "encoding": name})
    except ValueError:
        return False
    return True
