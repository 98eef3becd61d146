"""A judge starts a solution afresh. In one process, the nearest thing is to put back the data that it can reach."""
import contextlib
import copy
from collections import deque
from functools import partial
from types import CodeType, FunctionType, MethodType
from typing import Any, Callable, Iterator

DATA = (int, float, str, type(None), tuple, list, dict, set, deque, bytearray)


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


class State:
    """Copies of the globals, closures, defaults and attributes of a solution and of its own helpers."""

    def __init__(self, solution: object) -> None:
        self._module = getattr(solution, "__module__", None)
        self._seen: set[int] = set()
        self._places: list[tuple[Callable[[], object], Callable[[object], None], object]] = []
        self._caches: list[Any] = []
        self._copies: dict[int, Any] = {}
        self._follow(solution)

    def has_changed(self) -> bool:
        try:
            return (any(cache.cache_info().currsize for cache in self._caches)
                    or any(get() != value for get, _, value in self._places))
        except Exception:  # it has been deleted, or no longer compares
            return True

    def restore(self) -> None:
        copies: dict[int, Any] = {}  # two names for one list stay so
        for _, put, value in self._places:
            put(copy.deepcopy(value, copies))
        for cache in self._caches:
            cache.cache_clear()

    def _keep(self, get: Callable[[], object], put: Callable[[object], None]) -> None:
        with contextlib.suppress(Exception):  # it has no value yet, or cannot be copied
            if isinstance(value := get(), DATA):
                self._places.append((get, put, copy.deepcopy(value, self._copies)))
            else:
                self._follow(value)

    def _keep_attribute(self, owner: object, name: str) -> None:
        self._keep(partial(getattr, owner, name), partial(setattr, owner, name))

    def _follow(self, value: Any) -> None:
        if isinstance(value, MethodType):
            self._follow(value.__self__)
        value = getattr(value, "__func__", value)
        if id(value) in self._seen or getattr(value, "__module__", None) != self._module:
            return
        self._seen.add(id(value))
        if isinstance(value, FunctionType):
            scope = value.__globals__
            for name in scope.keys() & names_in(value.__code__):
                self._keep(partial(scope.__getitem__, name), partial(scope.__setitem__, name))
            for cell in value.__closure__ or ():
                self._keep_attribute(cell, "cell_contents")
            self._keep_attribute(value, "__defaults__")
        elif isinstance(value, type):
            for name in vars(value):
                if name == "__init__" or not name.startswith("__"):
                    self._keep_attribute(value, name)
        elif hasattr(value, "cache_clear"):
            self._caches.append(value)
            self._follow(value.__wrapped__)
        else:
            for name in getattr(value, "__dict__", ()):
                self._keep_attribute(value, name)
            self._follow(type(value))
