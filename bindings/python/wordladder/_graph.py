"""A word list, and the questions that it answers."""
import contextlib
import io
import os
import random
import warnings
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Iterable, Iterator, Literal, Mapping, NoReturn

from . import _core, _options
from ._arguments import (UINT64_MAX, choose, constants, ends_of, naming_bad_pair, one_or_many, several, whole,
                         whole_or_zero)
from ._clues import OwnClues, load_clues
from ._lists import ROLES, FilePath, Words, doubts, load, schedule_ends, source_of
from ._options import Options, flag, switch
from ._results import Check, Collection, Hint, Ladder, Note, Puzzle, Stats, ladder_or_none

if TYPE_CHECKING:
    import networkx

Move = Literal["change", "resize", "swap", "anagram", "jamo"]
Layout = Literal["lines", "table", "hunspell", "graphbase", "code", "json"]

MOVES, COSTS = constants("move"), constants("cost")
ANY_TARGET = 1
MOST_RUNGS = 64


def number_from(digits: str) -> int:
    return int(Decimal(digits))  # int() alone refuses more than 4,300 digits


def skipped_ends(skip: Iterable[Iterable[str] | Puzzle] | os.PathLike[str]) -> list[str]:
    if isinstance(skip, os.PathLike):
        return schedule_ends(skip)
    if isinstance(skip, str):
        raise TypeError(f"skip: expected pairs, not the one string {skip[:60]!r}; a schedule is given as a Path")
    pairs = ((each.begin, each.target) if isinstance(each, Puzzle) else each
             for each in several("skip", "a collection of pairs", skip))
    return ends_of("skip", pairs)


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
    builtin         "standard", the default, "game", "children" or "korean"
    moves           any of "change" (one letter), "resize" (add or drop one), "swap" (two adjacent), "anagram"
                    and "jamo" (one part of a Hangul syllable)
    common          words, or the path of a file of them, that are listed and that puzzles and tie-breaks prefer
    exclude         words, or the path of a file of them, to leave out
    lengths         keep only words of this length, or of this range; a large file then loads much faster
    lowercase_only  leave out entries that have a capital
    only_common     keep only the common words
    top             keep this many of each length, the most frequent first
    ignore_accents  take the accents off Latin, Greek and Cyrillic letters, but not off keep_letters
    threads         the most that one call may use; the default is one for each processor

    For files: layout, keys (the collections to read from JSON or code), column (from 1), split (everything is
    words) and encoding (such as latin-1 or cp949), where the content does not settle them. `notes` then says how
    the list was read, and why anything was left out.
    """

    notes: tuple[Note, ...]
    """How the list was read, and why anything was left out."""
    collections: tuple[Collection, ...]
    """Empty unless a file of JSON or code has several."""

    def __init__(self, words: Words | os.PathLike[str] | None = None, *,
                 builtin: Literal["standard", "game", "children", "korean"] | None = None,
                 moves: Move | Iterable[Move] = "change",
                 common: Words | FilePath | None = None, exclude: Words | FilePath | None = None,
                 lengths: int | range | str | None = None, lowercase_only: bool = False, only_common: bool = False,
                 top: int | None = None, ignore_accents: bool = False, keep_letters: str | None = None,
                 threads: int | None = None, layout: Layout | None = None, keys: str | Iterable[str] = (),
                 column: int | None = None, split: bool = False, encoding: str | None = None) -> None:
        if isinstance(words, io.IOBase):
            raise TypeError("expected words, not an open file; Graph.from_file() takes its path")
        if isinstance(words, (str, bytes)):
            raise TypeError(f"expected words, not the one string {words[:60]!r}; Graph.from_file() reads a file")
        is_file = isinstance(words, os.PathLike)
        self._options = Options({
            "words": flag(is_file),
            "list": flag(words is not None and not is_file),
            "common": flag(isinstance(common, (str, os.PathLike))),
            "exclude": flag(isinstance(exclude, (str, os.PathLike))),
            # An encoding or a layout may be meant for a file of ends, which generate() is given later.
            "ends": flag(not (keys or column or split)),
            "builtin": _options.text("builtin", builtin),
            "layout": _options.text("layout", layout),
            "key": _options.texts("keys", keys),
            "column": _options.number("column", column),
            "split": switch("split", split),
            "encoding": _options.encoding_name(encoding),
            "lowercase-only": switch("lowercase_only", lowercase_only),
            "ignore-accents": switch("ignore_accents", ignore_accents),
            "keep-letters": _options.text("keep_letters", keep_letters or None),
            "lengths": None if lengths is None else _options.span("lengths", lengths),
            "only-common": switch("only_common", only_common),
            "top": _options.number("top", top),
            "moves": ",".join(_options.texts("moves", moves)),
        })
        self._threads = whole_or_zero("threads", threads) or os.cpu_count() or 1
        others = [source_of(name, role, each)
                  for name, role, each in [("common", "common", common), ("exclude", "excluded", exclude)]
                  if each is not None]
        self._puzzle_sources = others if self._options.is_builtin else None
        self._for_puzzles: "_core.Handle | None" = None

        with contextlib.ExitStack() as files:
            listed: "list[_core.Source]" = []
            if isinstance(words, os.PathLike):
                file = files.enter_context(open(words, "rb", buffering=0))
                listed = [(ROLES["listed"], file.fileno(), os.fspath(words))]
            elif words is not None:
                listed = [source_of("words", "listed", words)]
            loaded = load(self._options, "searching", listed + others, self._threads)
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
        return ladder_or_none(_core.solve(self._graph, (begin, *one_or_many("via", via), target), flags))

    def steps(self, begin: str, target: str, *, any_target: bool = False) -> int | None:
        """The fewest steps, or None. Faster than finding the ladder."""
        return _core.steps(self._graph, (begin, target), ANY_TARGET if any_target else 0)

    def count(self, begin: str, target: str, *, any_target: bool = False) -> int:
        """How many shortest ladders there are, exactly."""
        return number_from(_core.count(self._graph, (begin, target), ANY_TARGET if any_target else 0))

    def ladders(self, begin: str, target: str, *, any_target: bool = False) -> Iterator[Ladder]:
        """Every shortest ladder, in alphabetical order. Each is made only when it is asked for."""
        return Listing(_core.listing(self._graph, (begin, target), ANY_TARGET if any_target else 0))

    def best(self, begin: str, target: str, number: int, *, any_target: bool = False) -> list[Ladder]:
        """Up to `number` shortest ladders, at most 100, with the most familiar words first."""
        found = _core.best(self._graph, (begin, target), ANY_TARGET if any_target else 0,
                           whole("number", number, most=_core.MAX_BEST))
        return [Ladder(words) for words in found]

    def many(self, pairs: Iterable[Iterable[str]]) -> list[int | None]:
        """The steps of each pair. Thousands of pairs share their searches, and use every thread."""
        ends = ends_of("pairs", pairs)
        with naming_bad_pair("pairs", ends):
            return _core.many(self._graph, ends, 0)

    def neighbors(self, word: str) -> list[str]:
        """The listed words one step from any word, in alphabetical order."""
        return _core.neighbors(self._graph, (word,), 0)

    def corrections(self, word: str, other: str | None = None) -> list[str]:
        """Up to 8 listed words that `word` may be a typo of, likeliest first, whatever the moves are.

        `other` is the ladder's other end. Its length is preferred, unless the moves include "resize".
        """
        return _core.corrections(self._graph, (word,) if other is None else (word, other), 0)

    def alternatives(self, begin: str, target: str) -> list[tuple[str, str]]:
        """For a pair without a ladder, up to 6 similarly spelt pairs that have one. They keep an end if they can."""
        return _core.alternatives(self._graph, (begin, target), 0)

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
        return Check(not fault, fault, bad_step or None, par)

    def hint(self, begin: str, target: str, level: int = 1) -> Hint:
        """Level 1 gives the steps to go, 2 the place of the letter to change, 3 the new letter, and 4 the next word."""
        if whole("level", level, most=4) in (2, 3) and self._options.moves != MOVES["jamo"]:
            self._require_plain_moves(f"level {level}")
        return Hint(*_core.hint(self._graph, (begin, target), level))

    def generate(self, *, steps: int | range | str | Iterable[int | range] | None = None, length: int | None = None,
                 number: int = 1, seed: int | None = None, detour: int = 0, unique: bool = False,
                 begin: str | None = None, target: str | None = None, ends: Words | FilePath | None = None,
                 skip: Iterable[Iterable[str] | Puzzle] | os.PathLike[str] = (), related: bool = False,
                 clues: bool = False, own_clues: OwnClues | None = None) -> list[Puzzle]:
        """Up to `number` puzzles whose par cannot be beaten; fewer only if there are no more. No pair repeats.

        steps   the par: a number, any of a range, or a list of those to take in turn; also as text, "4,4,5-6"
        detour  par exceeds the number of letters in which the ends differ by at least this
        unique  there is only one shortest ladder
        ends    the only words that may be ends, besides a given begin or target
        skip    pairs or puzzles that have been used already, or the Path of a schedule of them
        related the ends belong together, as head and tail do; par goes by common words, and steps is optional
        clues   every word has a clue; own_clues, a mapping or the path of a table, go before the built-in ones
        """
        if steps is None and not related:
            raise TypeError("generate() needs steps, as in generate(length=4, steps=5)")
        options = Options({
            **self._options.given,
            "key": (),  # They name collections of the list's file, and not of a file of ends.
            "steps": None if steps is None else _options.pars("steps", steps),
            "related": switch("related", related),
            "length": _options.number("length", length),
            "detour": _options.number("detour", detour),
            "unique": switch("unique", unique),
            "from": _options.text("begin", begin),
            "to": _options.text("target", target),
        })
        wanted = whole("number", number, 0)
        seed = random.SystemRandom().getrandbits(64) if seed is None else whole("seed", seed, 0, UINT64_MAX)
        allowed = None if ends is None else load(options, "ends", [source_of("ends", "common", ends)], 1).graph
        if isinstance(clues, (Mapping, os.PathLike)):
            raise TypeError("clues must be True or False; give clues of your own as own_clues")
        wants_clues = switch("clues", clues) is not None or own_clues is not None
        known = load_clues(own_clues) if wants_clues else None
        skipped = skipped_ends(skip)
        with naming_bad_pair("skip", skipped):
            generator = _core.generator_new(self._puzzle_graph(), options.handle, seed, allowed, known, skipped)
        puzzles: list[Puzzle] = []
        while len(puzzles) < wanted and (found := _core.next_puzzle(generator)):
            words, digits, fewest, texts = found
            puzzles.append(Puzzle(words[0], words[-1], len(words) - 1, Ladder(words), number_from(digits),
                                  fewest if related else None, texts))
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
        if length is not None and self._options.moves & MOVES["resize"]:
            raise ValueError("with the move 'resize' all lengths form one graph; leave out length")
        return whole_or_zero("length", length)

    def _require_plain_moves(self, what: str) -> None:
        if self._options.moves != MOVES["change"]:
            raise ValueError(f"{what} is about a changed letter, so it goes with moves='change' alone")

    def _puzzle_graph(self) -> "_core.Handle":
        """A built-in list is loaded again for generating."""
        if self._for_puzzles is None and self._puzzle_sources is not None:
            self._for_puzzles = load(self._options, "generating", self._puzzle_sources, self._threads).graph
        return self._for_puzzles or self._graph
