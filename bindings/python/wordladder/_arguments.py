"""Checking arguments, and turning them into the library's numbers."""
import contextlib
import operator
from typing import Iterable, Iterator, Mapping, TypeVar

from . import _core

T = TypeVar("T")
INT32_MAX = 2**31 - 1
UINT64_MAX = 2**64 - 1


def constants(enumeration: str) -> dict[str, int]:
    """The library's, by their names."""
    return {name: value for value, name in enumerate(_core.names(enumeration)) if name}


def integer(name: str, value: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    return operator.index(value)


def whole(name: str, value: int, least: int = 1, most: int = INT32_MAX) -> int:
    number = integer(name, value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most:,}, not {value}")
    return number


def whole_or_zero(name: str, value: int | None) -> int:
    """The library takes 0 where Python takes None."""
    return 0 if value is None else whole(name, value)


def string(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {value!r:.60}")
    if "\0" in value:
        raise ValueError(f"{name} cannot hold a NUL, as {value!r:.60} does")
    return value


def choose(name: str, choices: Mapping[str, T], value: str) -> T:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices[value]


def several(name: str, expected: str, values: Iterable[T]) -> Iterator[T]:
    try:
        return iter(values)
    except TypeError:
        raise TypeError(f"{name} must be {expected}, not {values!r:.60}") from None


def one_or_many(name: str, value: str | Iterable[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(several(name, "a str or several", value))


def ends_of(name: str, pairs: Iterable[Iterable[str]]) -> list[str]:
    ends: list[str] = []
    for index, pair in enumerate(several(name, "a collection of pairs", pairs)):
        try:
            if isinstance(pair, str):
                raise TypeError
            ends += pair
        except TypeError:
            raise TypeError(f"{name}[{index}]: expected a pair of words, such as ('cold', 'warm'), "
                            f"not {pair!r:.60}") from None
        if len(ends) != 2 * (index + 1):
            raise ValueError(f"{name}[{index}]: a pair must have two words, not {pair!r:.60}")
    return ends


@contextlib.contextmanager
def naming_bad_pair(name: str, ends: list[str]) -> Iterator[None]:
    """Looks for the pair to blame only after a failure, so that good pairs are checked once."""
    try:
        yield
    except (TypeError, ValueError):
        for index, word in enumerate(ends):
            try:
                _core.check_word(word)
            except (TypeError, ValueError) as error:
                kind = TypeError if isinstance(error, TypeError) else ValueError
                raise kind(f"{name}[{index // 2}]: {error}") from None
        raise
