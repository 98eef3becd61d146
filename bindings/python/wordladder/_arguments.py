"""Checking arguments, and turning them into the library's numbers."""
import operator
from typing import Iterable, Mapping, TypeVar

T = TypeVar("T")
INT32_MAX = 2**31 - 1
UINT64_MAX = 2**64 - 1


def whole(name: str, value: int, least: int = 1, most: int = INT32_MAX) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most:,}, not {value}")
    return operator.index(value)


def whole_or_zero(name: str, value: int | None) -> int:
    """The library takes 0 where Python takes None."""
    return 0 if value is None else whole(name, value)


def bounds(name: str, value: int | range) -> tuple[int, int]:
    """The least and the most of a number or a range."""
    if not isinstance(value, range):
        if not hasattr(value, "__index__"):
            raise TypeError(f"{name} must be a whole number or a range, such as range(4, 8), not {value!r}")
        return whole(name, value), whole(name, value)
    if not value or value.step != 1:
        raise ValueError(f"{name} must be a rising range without gaps, such as range(4, 8), not {value!r}")
    return whole(name, value[0]), whole(name, value[-1])


def choose(name: str, choices: Mapping[str, T], value: str) -> T:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices[value]


def one_or_many(value: str | Iterable[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def ends_of(pairs: Iterable[Iterable[str]]) -> list[str]:
    ends: list[str] = []
    for number, pair in enumerate(pairs, 1):
        if isinstance(pair, str):
            raise TypeError(f"expected pairs of words, such as [('cold', 'warm')], but one is {pair!r}")
        ends += pair
        if len(ends) != 2 * number:
            raise ValueError(f"a pair must have two words, not {pair!r}")
    return ends
