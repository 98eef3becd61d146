"""Every faulty solution is caught, by stress and, as far as small cases can, by cases."""
import json
import re

from faults import FAULTS, OTHER_FAULTS, FaultTest
from program import ROOT, THOROUGH, plain_build_only

# Those that no small case shows, and the words in which the students' guide says so.
BEYOND_SMALL_CASES = {
    "takes 50 steps for infinity": "long ladders",
    "keeps the steps in a byte": "long ladders",
    "has room for 1,000 words": "large lists",
    "keeps 50 flags in 32 bits": "large lists",
    "compares all pairs in Python": "slowness",
    "looks words up in a list": "slowness",
    "marks words when they leave the queue": "slowness",
    "walks into dead ends": "slowness",
}


def judge_of(solution):
    number = re.search(r"\d+", solution.name)
    return f"leetcode{number[0]}" if number else "programmers"


@plain_build_only  # it is slow, and test_stress.py runs the same code
class Faults(FaultTest):
    def test_wrong_answers_come_with_legal_cases(self):
        for index, name in enumerate(FAULTS):
            for seed in (1, 2, 3) if THOROUGH else [1 + index % 3]:
                with self.subTest(name, seed=seed):
                    found = self.ask("stress", self.faulty(name), "--seed", seed, "--timeout", 20, status=1)
                    self.assertEqual(found["verdict"], "wrong")
                    self.assertNotEqual(found["got"], found["expected"])
                    self.assertEqual(len(found["earlier"]), "between calls" in name)
                    self.assertEqual(self.call("judge", "--as", found["judge"], stdin=json.dumps(found)).stderr, "")

    def test_crashes_and_time_outs(self):
        for name, (*_, verdict, cause) in OTHER_FAULTS.items():
            with self.subTest(name):
                found = self.ask("stress", self.faulty(name), "--cases", 200, "--timeout", 0.5, status=1)
                self.assertEqual(found["verdict"], verdict)
                self.assertIn(cause, found["cause"])

    def test_cases_expose_all_that_small_cases_can(self):
        shows = {}
        for name in {**FAULTS, **OTHER_FAULTS}:
            solution = self.faulty(name)
            judge = judge_of(solution)
            samples = self.rows("cases", "--as", judge)
            runs = self.rows("stress", solution, "--case", "-", "--timeout", 0.5, status=(0, 1),
                             stdin=self.out("cases", "--as", judge))
            self.assertEqual({run["judge"] for run in runs}, {judge})
            self.assertEqual([run["expected"] for run in runs], [sample["expected"] for sample in samples])
            self.assertLessEqual(len(samples), 8)
            for sample, run in zip(samples, runs):
                shows.setdefault(sample["reveals"], set()).update([name] if run["verdict"] != "pass" else [])
        self.assertEqual({*FAULTS, *OTHER_FAULTS}.difference(*shows.values()), set(BEYOND_SMALL_CASES))
        self.assertEqual([reveals for reveals, names in shows.items() if not names], [])
        for words in BEYOND_SMALL_CASES.values():
            self.assertIn(words, (ROOT / "docs/students.md").read_text())

    def test_cases_are_within_the_limits(self):
        for judge in ["programmers", "leetcode127", "leetcode126", "leetcode433"]:
            for form in [(), ("--json",)]:
                self.assertEqual(self.call("judge", "--as", judge,
                                           stdin=self.out("cases", "--as", judge, *form)).stderr, "")
