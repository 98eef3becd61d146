"""Solutions in this process, as a notebook has them."""
import builtins
import contextlib
import io
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

from support import ROOT, PackageTest
from wordladder import min_steps, stress


def cell(source):
    scope = {"__name__": "notebook", "min_steps": min_steps}
    exec(source, scope)
    return scope


class Stress(PackageTest):
    def test_right_solutions_pass(self):
        for file, name in [("right.py", "solution"), ("right127.py", "Solution"), ("right126.py", "Solution")]:
            source = (ROOT / "tests/solutions" / file).read_text()
            solution = cell("from typing import List\n" + source)[name]
            self.assertIsNone(stress(solution, cases=100, timeout=30), file)
        self.assertFalse(hasattr(builtins, "deque"))

    def test_wrong_answers(self):
        case = stress(lambda begin, target, words: min_steps(begin, target, words))
        self.assertEqual((case.verdict, case.judge, case.expected, case.got, len(case.words)),
                         ("wrong", "programmers", 0, None, 3))
        self.assertEqual(stress(lambda *case: "<b>").got, "<b>")
        self.assertIn("&lt;b&gt;", stress(lambda *case: "<b>")._repr_html_())
        case = stress(lambda *case: min_steps(*case) or 0, "leetcode127")
        self.assertEqual((case.expected, case.got, case.ladder), (2, 1, [case.begin, case.target]))
        self.assertEqual((case.kind_code, case.cause_code), ("one_step", "off_by_one"))
        self.assertRegex(repr(case), r"(?s)^Wrong answer \(leetcode127\).*got       1\n  why       off_by_one")
        case = stress(cell("class S:\n def findLadders(self, b, e, w): return []")["S"]().findLadders)
        self.assertEqual((case.judge, case.expected, case.got), ("leetcode126", [[case.begin, case.target]], []))

    def test_a_fault_is_named_on_evidence(self):
        solution = cell((ROOT / "tests/solutions/right.py").read_text().replace("popleft", "pop"))["solution"]
        (fault, text, (right, wrong)), = stress(solution).diagnoses
        self.assertEqual((fault, right.verdict, wrong.got - wrong.expected), ("depth_first", "pass", 2))
        self.assertEqual(solution(wrong.begin, wrong.target, wrong.words), wrong.got)
        self.assertIn("With a longer way added it says 6, not 4.", text)
        self.assertIn("it says 7, not 1.", stress(lambda *case: 7).observation)

    def test_crashes(self):
        for body, error in [("words[99]", "IndexError"), ("exit(3)", "SystemExit"),
                            ("f(b, t, words)", "RecursionError")]:
            case = stress(cell(f"from sys import exit\ndef f(b, t, words): return {body}")["f"])
            self.assertEqual((case.verdict, case.got), ("crash", None))
            self.assertIn(error, case.error)
            self.assertNotIn("_stress", case.error)

    def test_endless_loops_are_stopped(self):
        handler = signal.getsignal(signal.SIGALRM)
        loop = cell("def f(b, t, w):\n while True:\n  try: print(b)\n  except Exception: pass")["f"]
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            self.assertRegex(repr(stress(loop, timeout=0.01, cases=3)), "^Never finishes")
        self.assertEqual((printed.getvalue(), signal.getsignal(signal.SIGALRM), signal.getitimer(signal.ITIMER_REAL)),
                         ("", handler, (0, 0)))

    def test_state_is_fresh_where_the_judge_makes_it_so(self):
        answer = "(min_steps(b, t, w) or -{0}) + {0} + len(seen) - 1"
        for source in ["seen = []\ndef f(b, t, w):\n seen.append(b)\n return {}",
                       "def f(b, t, w, seen=[]):\n seen.append(b)\n return {}",
                       "seen = ''\ndef g():\n global seen\n seen += 'x'\ndef f(b, t, w):\n g()\n return {}",
                       "import functools\n@functools.cache\ndef g(): return []\n"
                       "def f(b, t, w):\n seen = g()\n seen.append(b)\n return {}"]:
            self.assertIsNone(stress(cell(source.format(answer.format(0)))["f"], cases=50), source)
            case = stress(cell(source.format(answer.format(1)))["f"], "leetcode127", cases=50)
            self.assertEqual((len(case.earlier), case.got), (1, case.expected + 1), source)

    def test_an_object_is_made_anew_or_put_back(self):
        source = ("class S:\n def __init__(self{}): self.seen = []\n def {}(self, b, t, w):\n  self.seen.append(b)\n"
                  "  steps = min_steps(b, t, w)\n  return (steps + {} if steps else 0) + len(self.seen) - 1")
        made = cell(source.format("", "ladderLength", 1))["S"]()
        other = cell(source.format(", needed", "solve", 0))["S"](1)
        for solution in (made, made.ladderLength, other.solve):
            self.assertIsNone(stress(solution, cases=50))

    def test_what_is_no_counterexample(self):
        depth = sys.getrecursionlimit()
        self.assertRaises(KeyboardInterrupt, stress, cell("def f(*case): raise KeyboardInterrupt")["f"], "leetcode127")
        self.assertRaisesRegex(NameError, "xrange", stress, cell("def f(*case): xrange(1)")["f"])
        for solution in (4, lambda begin, target: 0, dict):
            self.assertRaisesRegex(TypeError, "begin, target and words", stress, solution)
        self.assertRaisesRegex(ValueError, "leetcode127", stress, min_steps, "uva429")
        self.assertRaisesRegex(TypeError, "timeout", stress, min_steps, timeout=None)
        self.assertEqual(sys.getrecursionlimit(), depth)

    def test_on_another_thread(self):
        with ThreadPoolExecutor() as pool:
            self.assertEqual(pool.submit(stress, lambda *case: 1).result().got, 1)
