"""A case on which a solution fails, as text and for a notebook."""
from dataclasses import dataclass
from html import escape
from typing import Any, Iterator, Literal

from ._results import Ladder

HEADLINES = {"wrong": "Wrong answer", "crash": "Crash", "timeout": "Too slow here"}
MOST_CHARACTERS = 400


def clipped(value: object) -> str:
    text = repr(value)
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "..."


@dataclass(frozen=True, repr=False)
class Counterexample:
    """solution(begin, target, words) should give `expected`, but gave `got`.

    verdict    "wrong", "crash" or "timeout"; `got` is None for the last two
    error      the traceback of a crash
    ladder     a shortest ladder, if there is one
    kind       what sort of case it is, in words; `kind_code` has a fixed name for it, such as "out_of_reach"
    cause      a guess at the mistake, in words; `cause_code` has a fixed name for it, such as "not_shortest"
    earlier    the cases, as (begin, target, words), that must run first, because state is left over
    site_text  the case as the judge's own test box takes it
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
        if self.cause:
            yield "a guess", self.cause

    def __repr__(self) -> str:
        rows = (f"  {label:10}" + text.strip().replace("\n", "\n" + " " * 12) for label, text in self._rows())
        return "\n".join([f"{HEADLINES[self.verdict]} ({self.judge})", *rows])

    def _repr_html_(self) -> str:
        cell = 'style="text-align: left; vertical-align: top; white-space: pre-wrap"'
        rows = []
        for label, text in self._rows():
            shown = escape(text.strip())
            if label == "ladder" and self.ladder and len(text) < MOST_CHARACTERS // 2:
                shown = self.ladder._repr_html_()
            elif label not in ("the case", "ladder", "a guess"):
                shown = f"<code>{shown}</code>"
            rows.append(f"<tr><th {cell}>{label}</th><td {cell}>{shown}</td></tr>")
        return f"<p><b>{HEADLINES[self.verdict]}</b> ({escape(self.judge)})</p><table>{''.join(rows)}</table>"
