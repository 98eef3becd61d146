"""A word list, and the questions that it answers."""
import io
import os
import random
import warnings
from decimal import Decimal
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Iterable, Iterator, Literal, NoReturn

from . import _core
from ._arguments import UINT64_MAX, bounds, choose, ends_of, one_or_many, whole, whole_or_zero
from ._lists import COMMON, EXCLUDED, LISTED, FilePath, Words, doubts, load, source_of
from ._results import Check, Collection, Hint, Ladder, Note, Puzzle, Stats, ladder_or_none

if TYPE_CHECKING:
    import networkx

Move = Literal["change", "resize", "swap", "anagram"]
Layout = Literal["lines", "table", "hunspell", "graphbase", "code", "json"]

MOVES = {"change": 1, "resize": 2, "swap": 4, "anagram": 8}
BUILTINS, PAR_ON_BOTH = {"standard": 1, "game": 2}, 4
ANY_TARGET, COSTS = 1, {"rarity": 2, "alphabet": 4}
MOST_RUNGS = 64


def number_from(digits: str) -> int:
    return int(Decimal(digits))  # int() alone refuses more than 4,300 digits


class Listing(Iterator[Ladder]):
    """Threads can share it. A generator would refuse that, and iter() with a sentinel can fail at its end."""

    def __init__(self, handle: "_core.Handle") -> None:
        self._handle = handle

    def __next__(self) -> Ladder:
        if (words := _core.next_ladder(self._handle)) is None:
            raise StopIteration
        return Ladder(words)


class Graph:
    """A word list and the steps between its words. It never changes, and threads can share it.

    words           an iterable of strings, a mapping of words to their frequencies, or a Path (see from_file);
                    without it, a built-in English list
    builtin         "standard", the default, or "game"
    moves           any of "change" (one letter), "resize" (add or drop one), "swap" (two adjacent) and "anagram"
    common          words, or the path of a file of them, that are listed and that puzzles and tie-breaks prefer
    exclude         words, or the path of a file of them, to leave out
    lengths         keep only words of this length, or of this range; a large file then loads much faster
    lowercase_only  leave out entries that have a capital
    only_common     keep only the common words
    top             keep this many of each length, the most frequent first
    ignore_accents  take the accents off Latin, Greek and Cyrillic letters, but not off keep_letters
    threads         the most that one call may use; the default is one for each processor

    For files: layout, keys (the collections to read from JSON or code), column (from 1), split (everything is
    words) and encoding (as iconv names it), where the content does not settle them. `notes` then says how the list
    was read, and why anything was left out.
    """

    notes: tuple[Note, ...]
    """How the list was read, and why anything was left out."""
    collections: tuple[Collection, ...]
    """Empty unless a file of JSON or code has several."""

    def __init__(self, words: Words | os.PathLike[str] | None = None, *,
                 builtin: Literal["standard", "game"] | None = None, moves: Move | Iterable[Move] = "change",
                 common: Words | FilePath | None = None, exclude: Words | FilePath | None = None,
                 lengths: int | range | None = None, lowercase_only: bool = False, only_common: bool = False,
                 top: int | None = None, ignore_accents: bool = False, keep_letters: str | None = None,
                 threads: int | None = None, layout: Layout | None = None, keys: str | Iterable[str] = (),
                 column: int | None = None, split: bool = False, encoding: str | None = None) -> None:
        if isinstance(words, io.IOBase):
            raise TypeError("expected words, not an open file; Graph.from_file() takes its path")
        if isinstance(words, (str, bytes)):
            raise TypeError(f"expected words, not the one string {words[:60]!r}; Graph.from_file() reads a file")
        if words is not None and builtin is not None:
            raise ValueError("builtin does not go with words of your own; keep one")
        if keep_letters and not ignore_accents:
            raise ValueError("keep_letters goes with ignore_accents=True")
        if layout is not None:
            choose("layout", dict.fromkeys(_core.LAYOUTS.split()), layout)
        self._moves = sum({choose("a move", MOVES, move) for each in one_or_many(moves) for move in each.split(",")})
        if not self._moves:
            raise ValueError("moves must name at least one move")
        self._threads = whole_or_zero("threads", threads) or os.cpu_count() or 1
        numbers = (*((0, 0) if lengths is None else bounds("lengths", lengths)), bool(lowercase_only),
                   whole_or_zero("column", column), bool(split), bool(only_common), whole_or_zero("top", top))
        if encoding in ("utf-8-sig", "utf_8_sig"):  # Python's name for what the default reads
            encoding = None
        self._settings = (numbers, encoding, layout, one_or_many(keys), ignore_accents, keep_letters or None)
        others = [source_of(role, each) for role, each in [(COMMON, common), (EXCLUDED, exclude)] if each is not None]

        self._for_puzzles: "_core.Handle | None" = None
        self._puzzle_sources: "list[_core.Source] | None" = None
        if isinstance(words, os.PathLike):
            with open(words, "rb", buffering=0) as file:
                loaded = load(self._settings, [(LISTED, file.fileno(), os.fspath(words)), *others], self._moves,
                              self._threads)
        elif words is None:
            flags = choose("builtin", BUILTINS, builtin or "standard")
            loaded = load(self._settings, [(LISTED, None, flags), *others], self._moves, self._threads)
            self._puzzle_sources = [(LISTED, None, flags | PAR_ON_BOTH), *others]
        else:
            loaded = load(self._settings, [source_of(LISTED, words), *others], self._moves, self._threads)
        self._graph, self.notes, self.collections = loaded
        for doubt in doubts(loaded, has_keys=bool(keys)):
            warnings.warn(doubt, stacklevel=2)

    @classmethod
    def from_file(cls, path: FilePath, **options: Any) -> "Graph":
        """Reads lines, a table, JSON, source code or a Hunspell dictionary, perhaps in gzip.

        The options are those of Graph(). Graph(Path(path), ...) is the same, and a type checker sees its keywords.
        """
        return cls(Path(os.fsdecode(path)), **options)

    def __repr__(self) -> str:
        return f"<wordladder.Graph of {len(self):,} word{'' if len(self) == 1 else 's'}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Graph cannot be pickled or copied; make it in each process, or fork")

    def __len__(self) -> int:
        return _core.size(self._graph)

    def __contains__(self, word: object) -> bool:
        try:
            return _core.contains(self._graph, word)
        except (TypeError, ValueError):
            return False

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def words(self, length: int | None = None) -> list[str]:
        """The words of a length, or all of them, in alphabetical order."""
        return _core.words(self._graph, (), whole_or_zero("length", length))

    def solve(self, begin: str, target: str, *, via: str | Iterable[str] = (),
              cost: Literal["rarity", "alphabet"] | None = None, any_target: bool = False) -> Ladder | None:
        """A shortest ladder, or None. Of several, the one with the most familiar words.

        Begin need not be listed; nor need target, with any_target. The ladder passes the words of via in order.
        With a cost it is the cheapest: by the rarity of its words, or by how far its letters move in the alphabet.
        """
        if cost == "alphabet":
            self._require_plain_moves("cost='alphabet'")
        flags = (ANY_TARGET if any_target else 0) | (0 if cost is None else choose("cost", COSTS, cost))
        return ladder_or_none(_core.solve(self._graph, (begin, *one_or_many(via), target), flags))

    def steps(self, begin: str, target: str, *, any_target: bool = False) -> int | None:
        """The fewest steps, or None. Faster than finding the ladder."""
        return _core.steps(self._graph, (begin, target), ANY_TARGET if any_target else 0)

    def count(self, begin: str, target: str, *, any_target: bool = False) -> int:
        """How many shortest ladders there are, exactly."""
        return number_from(_core.count(self._graph, (begin, target), ANY_TARGET if any_target else 0))

    def ladders(self, begin: str, target: str, *, any_target: bool = False) -> Iterator[Ladder]:
        """Every shortest ladder, in alphabetical order. Each is made only when it is asked for."""
        return Listing(_core.listing(self._graph, (begin, target), ANY_TARGET if any_target else 0))

    def many(self, pairs: Iterable[Iterable[str]]) -> list[int | None]:
        """The steps of each pair. Thousands of pairs share their searches, and use every thread."""
        return _core.many(self._graph, ends_of(pairs), 0)

    def neighbors(self, word: str) -> list[str]:
        """The listed words one step from any word, in alphabetical order."""
        return _core.neighbors(self._graph, (word,), 0)

    def distances(self, word: str) -> dict[str, int]:
        """The steps to every word in reach, nearest first."""
        return {each: steps for steps, level in enumerate(_core.levels(self._graph, (word,), 0)) for each in level}

    def fill(self, rungs: Iterable[str | None]) -> Ladder | None:
        """A ladder with exactly these rungs and no word twice, or None.

        A rung is a word, a pattern such as "c__d", or None for any word. ValueError if the search would not end soon.
        """
        rungs = rungs if isinstance(rungs, str) else list(rungs)
        whole("the number of rungs", len(rungs), most=MOST_RUNGS)
        return ladder_or_none(_core.fill(self._graph, rungs, 0))

    def check(self, ladder: Iterable[str]) -> Check:
        """Judges a ladder, and gives the fewest steps between its ends."""
        fault, bad_step, par = _core.check(self._graph, ladder, 0)
        return Check(not fault, "not_one_step" if fault == 1 else "unknown_word" if fault else None, bad_step or None,
                     par)

    def hint(self, begin: str, target: str, level: int = 1) -> Hint:
        """Level 1 gives the steps to go, 2 the place of the letter to change, 3 the new letter, and 4 the next word."""
        if whole("level", level, most=4) in (2, 3):
            self._require_plain_moves(f"level {level}")
        return Hint(*_core.hint(self._graph, (begin, target), level))

    def generate(self, *, steps: int | range | Iterable[int | range], length: int | None = None, number: int = 1,
                 seed: int | None = None, detour: int = 0, unique: bool = False, begin: str | None = None,
                 target: str | None = None, ends: Words | FilePath | None = None,
                 skip: Iterable[Iterable[str] | Puzzle] = ()) -> list[Puzzle]:
        """Up to `number` puzzles whose par cannot be beaten; fewer only if there are no more. No pair repeats.

        steps   the par: a number, any of a range, or a list of those to take in turn
        detour  par exceeds the number of letters in which the ends differ by at least this
        unique  there is only one shortest ladder
        ends    the only words that may be ends, besides a given begin or target
        skip    pairs, or puzzles, that have been used already
        """
        turns = steps if isinstance(steps, Iterable) and not isinstance(steps, (range, str)) else [steps]
        pars = [bounds("steps", each) for each in turns]
        if not pars:
            raise ValueError("steps must give at least one par")
        for end in (begin, target):
            letters = length if end is None else _core.word_length(end)
            length = length or letters
            if letters != length and not self._moves & MOVES["resize"]:
                raise ValueError(f"{end!r} has {letters} letters, but the puzzles are to have {length}")
        generator = _core.generator_new(
            self._puzzle_graph(), whole_or_zero("length", length), bool(unique),
            random.SystemRandom().getrandbits(64) if seed is None else whole("seed", seed, 0, UINT64_MAX),
            whole("detour", detour, 0), begin, target,
            None if ends is None else load(((), *self._settings[1:3], (), *self._settings[4:]),
                                           [source_of(COMMON, ends)], MOVES["change"], 1).graph,
            ends_of((each.begin, each.target) if isinstance(each, Puzzle) else each for each in skip))
        puzzles = []
        for par in islice(cycle(pars), whole("number", number, 0)):
            if (found := _core.next_puzzle(generator, *par)) is None:
                break
            words, digits = found
            puzzles.append(Puzzle(words[0], words[-1], len(words) - 1, Ladder(words), number_from(digits)))
        return puzzles

    def stats(self, length: int | None = None) -> Stats:
        """Measures the graph of the words of a length, or of all."""
        return Stats(*_core.stats(self._graph, (), self._part(length)))

    def longest(self, length: int | None = None) -> Ladder | None:
        """The longest of all shortest ladders, or None if there are no words."""
        return ladder_or_none(_core.longest(self._graph, (), self._part(length)))

    def to_networkx(self, length: int | None = None) -> "networkx.Graph":
        """The graph of the words of a length, or of all. Nodes carry `weight` (0 if unknown) and `common`."""
        import networkx

        part, graph = self._part(length), networkx.Graph()
        graph.add_nodes_from((word, {"weight": weight, "common": common})
                             for word, weight, common in _core.entries(self._graph, (), part))
        graph.add_edges_from(_core.edges(self._graph, (), part))
        return graph

    def _part(self, length: int | None) -> int:
        if length is not None and self._moves & MOVES["resize"]:
            raise ValueError("with the move 'resize' all lengths form one graph; leave out length")
        return whole_or_zero("length", length)

    def _require_plain_moves(self, what: str) -> None:
        if self._moves != MOVES["change"]:
            raise ValueError(f"{what} is about a changed letter, so it goes with moves='change' alone")

    def _puzzle_graph(self) -> "_core.Handle":
        """On a built-in list, par must hold against the words of both."""
        if self._for_puzzles is None and self._puzzle_sources:
            self._for_puzzles = load(self._settings, self._puzzle_sources, self._moves, self._threads).graph
        return self._for_puzzles or self._graph
