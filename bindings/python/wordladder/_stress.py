"""Running a solution, in this process, on the cases that the library's hunt asks for."""
import builtins
import contextlib
import inspect
import json
import os
import signal
import sys
import threading
import time
from types import FrameType
from typing import Any, Callable, Iterator, NamedTuple

from . import _core, _site
from ._arguments import UINT64_MAX, choose, constants, whole
from ._counterexample import Counterexample, Diagnosis, Evidence
from ._results import ladder_or_none
from ._state import State

Solution = Callable[..., object]

ENDINGS = constants("ending")
ENDINGS_OF_ERRORS = {"crash": "crashed", "recursion": "stack_overflow", "memory": "out_of_memory"}

# Deeper than any search of 5,000 words, and shallow enough that recursion through C does not overflow its stack.
MAX_DEPTH = 6000
SECONDS_BETWEEN_ALARMS = 0.02


class Judge(NamedTuple):
    number: int
    name: str
    site: str
    function: str


JUDGES = {name: Judge(number, name, site, function) for number, name, site, function in _core.judges()}


class TimeIsUp(BaseException):
    """Not an Exception, so that a solution does not catch it by accident."""


class Runner:
    """Calls a solution, and stops it at a deadline."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.deadlines: tuple[float, float] | None = None
        self.odd_answers: dict[str, object] = {}  # by their descriptions

    def on_alarm(self, _number: int, frame: FrameType | None) -> None:
        is_in_solution = frame is not None and frame.f_code is not Runner.run.__code__
        if self.deadlines and is_in_solution and (time.thread_time() > self.deadlines[0]
                                                  or time.monotonic() > self.deadlines[1]):
            raise TimeIsUp

    def run(self, case: "_core.Case", seconds: float) -> tuple[int, str, float, float]:
        used, started = time.thread_time(), time.monotonic()
        try:
            try:
                self.deadlines = used + seconds, started + 3 * seconds + 1  # the second is for one that sleeps
                answer = self.solution(*case)
            finally:
                self.deadlines = None
            ending, text = "returned", _site.describe(answer)
            if len(text) <= 200:
                self.odd_answers[text] = answer
        except TimeIsUp:
            ending, text = "stopped", ""
        except (Exception, SystemExit) as error:
            kind, text = _site.describe_error(error, __file__)
            if kind not in ENDINGS_OF_ERRORS:
                raise  # it needs what the site has and this Python has not, which is no counterexample
            ending = ENDINGS_OF_ERRORS[kind]
        text = text.replace("\0", "?").encode(errors="replace").decode()
        return ENDINGS[ending], text, time.thread_time() - used, time.monotonic() - started


def can_stop() -> bool:
    """Only the main thread can have alarms. Without them, a probe might never end."""
    return threading.current_thread() is threading.main_thread()


@contextlib.contextmanager
def alarms(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    with contextlib.ExitStack() as undo:
        if can_stop():
            earlier = signal.setitimer(signal.ITIMER_REAL, 0)
            undo.callback(signal.setitimer, signal.ITIMER_REAL, *earlier)
            undo.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, handler))
            undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, SECONDS_BETWEEN_ALARMS, SECONDS_BETWEEN_ALARMS)
        yield


@contextlib.contextmanager
def as_on_site(judge: Judge) -> Iterator[None]:
    """Drops what is printed, supplies the site's names, and sets its limit on recursion."""
    supplied = _site.supplied_names(judge.site)
    depth = sys.getrecursionlimit()
    with contextlib.ExitStack() as undo:
        undo.enter_context(contextlib.redirect_stdout(undo.enter_context(open(os.devnull, "w", encoding="utf-8"))))
        undo.callback(sys.setrecursionlimit, depth)
        sys.setrecursionlimit(min(_site.recursion_limit(judge.site, depth), MAX_DEPTH))
        for name, value in supplied.items():
            setattr(builtins, name, value)
            undo.callback(delattr, builtins, name)
        yield


def find_judge(solution: object, name: str | None) -> Judge:
    if name is not None:
        return choose("judge", JUDGES, name)
    named = (judge for judge in JUDGES.values()
             if getattr(solution, "__name__", None) == judge.function or hasattr(solution, judge.function))
    return next(named, JUDGES["programmers"])


def find_function(solution: Any, judge: Judge) -> Solution:
    owner = solution.__self__ if inspect.ismethod(solution) and solution.__name__ == judge.function else solution
    if judge.site == "leetcode" and hasattr(type(owner), judge.function):
        with contextlib.suppress(TypeError):  # LeetCode makes an object for each case, which it can without arguments
            inspect.signature(type(owner)).bind()
            solution = type(owner)
    if isinstance(solution, type) and hasattr(solution, judge.function):
        return lambda *case: getattr(solution(), judge.function)(*case)
    function: Solution = getattr(solution, judge.function, solution)
    try:
        if isinstance(function, type):
            names = ", ".join(each.function for each in JUDGES.values())
            raise TypeError(f"the class has no method {judge.function}; the judges call {names}")
        inspect.signature(function).bind("begin", "target", "words")
    except TypeError as error:
        raise TypeError(f"expected a function of begin, target and words, or a class with one: {error}") from None
    return function


def hunt(runner: Runner, handle: "_core.Handle", restart: Callable[[], None]) -> "_core.Finding | None":
    while request := _core.hunt_next(handle):
        case, is_fresh, seconds = request
        if is_fresh:
            restart()
        _core.hunt_report(handle, *runner.run(case, seconds))
    return _core.hunt_finding(handle)


def evidence_from(run: "_core.Run", runner: Runner) -> Evidence:
    text, got = run["got"] or "", None
    if run["verdict"] in ("pass", "wrong"):
        got = json.loads(text) if run["got_is_answer"] else runner.odd_answers.get(text)
    return Evidence(*run["case"], json.loads(run["expected"]), got, run["verdict"])


def counterexample_from(found: "_core.Finding", judge: Judge, runner: Runner) -> Counterexample:
    run = found["run"]
    begin, target, words, expected, got, verdict = evidence_from(run, runner)
    assert verdict != "pass"
    diagnoses = tuple(Diagnosis(fault, text, tuple(evidence_from(each, runner) for each in runs))
                      for fault, text, runs in found["diagnoses"])
    return Counterexample(begin, target, words, expected, got, judge.name, verdict,
                          error=run["got"] if verdict == "crash" else None, ladder=ladder_or_none(found["ladder"]),
                          kind=found["kind"], cause=found["cause"], earlier=found["earlier"],
                          site_text=found["site_text"], kind_code=found["kind_code"], cause_code=found["cause_code"],
                          diagnoses=diagnoses, observation=found["observation"], only_slow=found["only_slow"],
                          explained=found["explained"])


def stress(solution: Solution | object, judge: str | None = None, *, cases: int = _core.USUAL_CASES,
           seed: int = _core.USUAL_SEED, timeout: float = _core.USUAL_SECONDS) -> Counterexample | None:
    """Finds a small case on which a solution fails, and why; or gives None if it passes them all.

    solution  a function of begin, target and words; or LeetCode's class Solution
    judge     "programmers", "leetcode127", "leetcode126" or "leetcode433"; the default follows the function's name
    cases     how many to try; another seed gives others
    timeout   seconds of processor time for each case. Only on the main thread can a run be stopped, and only there
              are faults diagnosed.

    The solution runs in this process, and what it prints is dropped. If it fails and has changed its globals, they
    are put back as they were at this call, as often as the judge would start it afresh, and once more at the end.
    """
    chosen = find_judge(solution, judge)
    runner, state = Runner(find_function(solution, chosen)), State(solution)
    if not isinstance(timeout, (int, float)):
        raise TypeError(f"timeout must be a number of seconds, not {timeout!r}")
    if not 0 < timeout <= 1e6:
        raise ValueError(f"timeout must be seconds above 0, not {timeout!r}")
    plan = chosen.number, whole("cases", cases), whole("seed", seed, 0, UINT64_MAX), timeout, can_stop()
    with as_on_site(chosen), alarms(runner.on_alarm):
        found = hunt(runner, _core.hunt_new(*plan), lambda: None)
        if found and state.has_changed():
            try:
                found = hunt(runner, _core.hunt_new(*plan), state.restore)
            finally:
                state.restore()
    return counterexample_from(found, chosen, runner) if found else None
