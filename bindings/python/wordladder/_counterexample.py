"""A case on which a solution fails, as text and for a notebook."""
from dataclasses import dataclass
from html import escape
from textwrap import fill
from typing import Any, Iterator, Literal, NamedTuple

from ._results import Ladder

HEADLINES = {"wrong": "Wrong answer", "crash": "Crash", "timeout": "Too slow here"}
OUTCOMES = {"pass": "right on", "wrong": "wrong on", "crash": "crash on", "timeout": "stuck on"}
PROSE = ("the case", "ladder", "why", "also", "seen", "note", "a guess")
MOST_CHARACTERS = 400
MOST_SHOWN_WORDS = 12


def clipped(value: object) -> str:
    text = repr(value)
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "..."


class Evidence(NamedTuple):
    """A designed case, and what the solution did with it. `got` is None after a crash or a time-out."""

    begin: str
    target: str
    words: list[str]
    expected: Any
    got: Any
    verdict: Literal["pass", "wrong", "crash", "timeout"]


class Diagnosis(NamedTuple):
    """A fault, such as "depth_first". `text` says what was seen, the likely cause, and what to change."""

    fault: str
    text: str
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, repr=False)
class Counterexample:
    """solution(begin, target, words) should give `expected`, but gave `got`.

    verdict    "wrong", "crash" or "timeout"; `got` is None for the last two
    error      the traceback of a crash
    ladder     a shortest ladder, if there is one
    kind       what sort of case it is, in words; `kind_code` has a fixed name for it, such as "out_of_reach"
    cause      what this one case shows, in words; `cause_code` has a fixed name for it, such as "not_shortest"
    earlier    the cases, as (begin, target, words), that must run first, because state is left over
    site_text  the case as the judge's own test box takes it
    diagnoses  the faults that designed cases show, the main one first; if none fits, `observation` may say what
               they showed
    only_slow  it timed out, but finished every small case, and no answer was wrong
    explained  some diagnosis has this case's verdict; if none has, there is a further fault
    """

    begin: str
    target: str
    words: list[str]
    expected: Any
    got: Any
    judge: str
    verdict: Literal["wrong", "crash", "timeout"]
    error: str | None
    ladder: Ladder | None
    kind: str
    cause: str | None
    earlier: list[tuple[str, str, list[str]]]
    site_text: str
    kind_code: str | None = None
    cause_code: str | None = None
    diagnoses: tuple[Diagnosis, ...] = ()
    observation: str | None = None
    only_slow: bool = False
    explained: bool = False

    @property
    def _headline(self) -> str:
        if self.only_slow:
            return "Too slow here, but never wrong; the site's own cases may be easier"
        is_endless = self.verdict == "timeout" and self.cause_code == "endless_loop"
        return "Never finishes" if is_endless else HEADLINES[self.verdict]

    def _rows(self) -> Iterator[tuple[str, str]]:
        for case in self.earlier:
            yield "after", clipped(case)
        yield "begin", repr(self.begin)
        yield "target", repr(self.target)
        yield "words", clipped(self.words) + (f" ({len(self.words):,} words)" if len(self.words) > 20 else "")
        yield "the case", self.kind
        yield "ladder", clipped(self.ladder).strip("[]").replace("', '", " → ").strip("'") if self.ladder else "none"
        yield "expected", clipped(self.expected)
        yield "got", {"wrong": clipped(self.got), "crash": self.error or "", "timeout": "nothing in time"}[self.verdict]
        for index, (fault, text, evidence) in enumerate(self.diagnoses):
            yield "why" if index == 0 and self.explained else "also", f"{fault}: {text}"
            for begin, target, words, *_, verdict in evidence:
                if len(words) <= MOST_SHOWN_WORDS:
                    yield OUTCOMES[verdict], f"{begin} → {target}, with {' '.join(words)}"
        if self.observation:
            yield "seen", self.observation
        if self.cause and not self.explained:
            yield "note" if self.verdict == "wrong" else "a guess", self.cause

    def __repr__(self) -> str:
        texts = ((label, fill(text, 88) if label in PROSE else text.strip()) for label, text in self._rows())
        rows = (f"  {label:10}" + text.replace("\n", "\n" + " " * 12) for label, text in texts)
        return "\n".join([f"{self._headline} ({self.judge})", *rows])

    def _repr_html_(self) -> str:
        cell = 'style="text-align: left; vertical-align: top; white-space: pre-wrap"'
        rows = []
        for label, text in self._rows():
            shown = escape(text.strip())
            if label == "ladder" and self.ladder and len(text) < MOST_CHARACTERS // 2:
                shown = self.ladder._repr_html_()
            elif label not in PROSE:
                shown = f"<code>{shown}</code>"
            rows.append(f"<tr><th {cell}>{label}</th><td {cell}>{shown}</td></tr>")
        return f"<p><b>{escape(self._headline)}</b> ({escape(self.judge)})</p><table>{''.join(rows)}</table>"
