"""stress names the faults of labelled solutions, on evidence that is true."""
import json
import sys

from program import ROOT, SOLUTIONS, THOROUGH, ProgramTest, plain_build_only

sys.path.insert(0, str(ROOT / "bench"))
from diagnosis import solutions_in  # noqa: E402

LABELLED = solutions_in(ROOT / "tests/data/faulty-solutions-second.txt")


class Diagnosis(ProgramTest):
    def chosen(self):
        """The first solution for each main fault, in a language that needs no compiler if there is one."""
        by_fault = {}
        for each in sorted(LABELLED, key=lambda each: not each.name.endswith((".py", ".js"))):
            by_fault.setdefault(each.faults[0], each)
        self.assertEqual(len(by_fault), 15)
        return LABELLED if THOROUGH else by_fault.values()

    @plain_build_only
    def test_the_main_fault_is_named_and_nothing_false(self):
        guides = [(ROOT / "docs" / name).read_text() for name in ("students.md", "students.ko.md")]
        for name, faults, source in self.chosen():
            with self.subTest(name):
                found = self.ask("stress", self.write(source, name), "--timeout", 0.3, status=1)
                named = [each["fault"] for each in found["diagnoses"]]
                self.assertIn(faults[0], [*named, "other"])
                self.assertLessEqual(set(named), set(faults))
                self.assertEqual("off by one" in found.get("cause", ""), named[:1] == ["off_by_one"])
                for each in found["diagnoses"]:
                    failed = each["evidence"][-1]
                    answer = self.out("judge", "--as", found["judge"], stdin=json.dumps(failed))
                    self.assertEqual(failed["expected"], int(answer))
                    self.assertNotEqual(failed["got"], failed["expected"])
                    self.assertTrue(all(f"### `{each['fault']}`" in guide for guide in guides))

    def test_an_endless_loop_shows_its_prints_as_text(self):
        source = "def solution(begin, target, words):\n    while True: print('\\x1b[2J', begin)\n"
        report = self.out("stress", self.write(source, "a.py"), "--timeout", 0.1, status=1)
        self.assertRegex(report, r"(?s)^Never finishes.*It printed:\n  \\x1b\[2J hit\n")

    def test_without_a_fault_it_says_what_was_seen(self):
        solution = self.write("function solution() { return '\\x9b'; }", "a.js")
        self.assertEqual(self.ask("stress", solution, status=1)["diagnoses"], [])
        report = self.out("stress", solution, status=1)
        self.assertRegex(report, "name no fault.*\n  seen +When the one step")
        self.assertNotIn("\x9b", report)

    def test_on_genes(self):
        source = (SOLUTIONS / "right433.js").read_text().replace("queue.dequeue()", "queue.items.pop()")
        found = self.ask("stress", self.write(source, "a.js"), status=1)
        self.assertEqual([each["fault"] for each in found["diagnoses"]], ["depth_first"])

    @plain_build_only
    def test_an_inner_class(self):
        source = """public class Main { class Middle { private class Solution {
                        int solution(String begin, String target, String[] words) { return 7; } } } }"""
        self.assertEqual(self.ask("stress", self.write(source, "Main.java"), status=1)["got"], 7)
