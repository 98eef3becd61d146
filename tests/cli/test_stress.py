"""stress: right solutions pass, and a report says what happened."""
import shutil
import sys

from faults import PLAIN_C, FaultTest
from program import SANITIZED, SOLUTIONS, THOROUGH, python

SAMPLE_CASE = '"hit", "cog", ["hot", "dot", "dog", "cog"]'


class Stress(FaultTest):
    def skip_if_repeated(self, name):
        """Java and C++ take seconds to compile, and show a sanitizer no more of our code than JavaScript and C do."""
        if SANITIZED and name.endswith((".java", ".cpp")):
            self.skipTest("the build without sanitizers runs this")

    def write(self, content, name="list.txt"):
        self.skip_if_repeated(name)
        return super().write(content, name)

    def test_right_solutions_pass(self):
        cases = 1000 if THOROUGH else 250  # enough to include every kind of large case
        runnable = [file for file in sorted(SOLUTIONS.iterdir()) if file.suffix != ".kt"]
        for file in [*runnable, SOLUTIONS / PLAIN_C]:
            with self.subTest(file.name):
                self.skip_if_repeated(file.name)
                found = self.ask("stress", file, "--cases", cases, "--timeout", 20, env={"LC_ALL": "C"})
                self.assertHas(found, verdict="pass", cases=cases)

    def test_a_thousand_cases_by_default(self):
        self.assertHas(self.ask("stress", SOLUTIONS / "right126.js", "--timeout", 20), verdict="pass", cases=1000)

    def test_a_counterexample_is_minimal_and_can_be_pasted(self):
        solution = self.faulty("a stack for a queue")
        found = self.ask("stress", solution, status=1)
        for dropped in found["words"]:
            rest, scope = [word for word in found["words"] if word != dropped], {"__name__": "", "print": len}
            exec(solution.read_text(), scope)
            answer = scope["solution"](found["begin"], found["target"], rest)
            if len(rest) >= 3:
                self.call("judge", stdin=f"{found['begin']} {found['target']} {rest} {answer}")
        pasted = self.out("stress", solution, status=1).split("\n\n")[1]
        self.assertEqual(self.out("judge", stdin=pasted), f"{found['expected']}\n")

    def test_other_results(self):
        for name, source, verdict, got, error in [
            ("a.py", python("pass"), "wrong", "None", None),
            ("a.py", python("return '0'"), "wrong", "'0'", None),
            ("a.py", python("return words[99]"), "crash", None, 'a.py", line 3, in solution'),
            ("a.py", python("os._exit(0)"), "crash", None, "exited with status 0"),
            ("a.py", python("return len(b'x' * (3 << 29))"), "crash", None, "MemoryError"),
            ("a.js", "function solution() {\n  null.x;\n}", "crash", None, "a.js:2"),
            ("a.c", "int solution(void *a, void *b, void *c, int n) { abort(); }", "crash", None, "signal 6"),
            ("A.java", "class A { int solution(String a, String b, String[] c) { return c[99].length(); } }",
             "crash", None, "ArrayIndexOutOfBounds"),
        ]:
            with self.subTest(source):
                found = self.ask("stress", self.write(source, name), status=1)
                self.assertHas(found, verdict=verdict, got=got)
                if error:
                    self.assertIn(error, found["error"])
                else:
                    self.assertNotIn("error", found)

    def test_endless_recursion_is_named(self):
        for name, source in [
            ("a.py", python("sys.setrecursionlimit(10 ** 9); return max(map(solution, 'a', 'b', 'c'))")),
            ("a.js", "function ladderLength(a, b, c) { return ladderLength(a, b, c); }"),
            ("A.java", "class A { int solution(String a, String b, String[] c) { return solution(a, b, c); } }"),
            ("a.c", "int solution(char *a, void *b, void *c, int n) { puts(a); return solution(a, b, c, n); }"),
            ("a.c", "int ladderLength(char *a, void *b, void *c, int n) { puts(a); return ladderLength(a, b, c, n); }"),
        ]:
            with self.subTest(source):
                found = self.ask("stress", self.write(source, name), status=1)
                self.assertEqual(found["verdict"], "crash")
                self.assertIn("endless recursion", found["cause"])

    def test_sleeping_is_not_processor_time(self):
        source = (SOLUTIONS / "right.py").read_text().replace("    queue = ",
                                                              "    __import__('time').sleep(0.5); queue = ")
        self.assertHas(self.ask("stress", self.write(source, "a.py"), "--cases", 2, "--timeout", 0.25), verdict="pass")

    def test_no_report_floods_the_screen(self):
        saved, solution = self.folder / "saved.txt", self.faulty("has room for 1,000 words")
        self.assertLess(len(self.out("stress", solution, "--save", saved, "--cases", 200, status=1)), 2000)
        self.assertGreater(len(self.ask("stress", solution, "--case", saved, status=1)["words"]), 1000)
        noisy = self.write(python("sys.stderr.write(('\\x1b' + 'x' * 999 + '\\n') * 999); 1 / 0"), "a.py")
        shown = self.out("stress", noisy, status=1)
        self.assertLess(len(shown), 3000)
        self.assertIn("ZeroDivisionError", shown)
        self.assertNotIn("\x1b", shown)
        self.refuses("stress", noisy, "--save", noisy, naming="overwrite")

    def test_pasted_cases_show_prints(self):
        for name, source in [
            ("a.py", python("print('at', begin); return 4")),
            ("a.js", "function solution(begin) { console.log('at', begin); return 4; }"),
            ("A.java",
             'class A { int solution(String a, String b, String[] c) { System.out.println("at " + a); return 4; } }'),
            ("a.c", 'int solution(char *a, void *b, void *c, int n) { printf("at %s\\n", a); return 4; }'),
        ]:
            with self.subTest(name):
                rows = self.rows("stress", self.write(source, name), "--case", "-", status=1,
                                 stdin=f"{SAMPLE_CASE}\n{'사람' * 9} {'사랑' * 9} []")
                self.assertEqual([(row["verdict"], row["printed"]) for row in rows],
                                 [("pass", "at hit\n"), ("wrong", f"at {'사람' * 9}\n")])
        self.assertIn("It printed:\n  at hit\n",
                      self.out("stress", self.folder / "a.py", "--case", "-", stdin=SAMPLE_CASE))

    def test_pasted_cases_end_with_a_summary(self):
        shown = self.out("stress", self.faulty("a stack for a queue"), "--case", "-", stdin=self.out("cases"), status=1)
        self.assertRegex(shown, r"\n6 of 7 cases passed; the first to fail was case 3.\n$")

    def test_what_we_lack_is_not_the_students_fault(self):
        for name, source, lack in [
            ("a.py", python("print words"), "Python 2"), ("a.py", python("xrange(3)"), "Python 2"),
            ("a.py", python("{}.iteritems()"), "Python 2"), ("a.py", python("import no_such_module"), "no_such_module"),
            ("a.js", "var ladderLength = (a, b, words) => _.size(words);", "lodash"),
            ("a.js", "var ladderLength = () => new MinPriorityQueue();", "datastructures-js"),
            ("a.js", "function solution() { require('no-such-module'); }", "no-such-module"),
        ]:
            with self.subTest(source):
                self.refuses("stress", self.write(source, name), naming=lack)

    def test_goes_on_without_the_sanitizer_or_uthash(self):
        compiler = self.write(["#!/bin/sh", 'case "$*" in *sanitize* | *uthash*) exit 1 ;; esac',
                               f'exec {shutil.which("cc")} "$@"'], "cc")
        compiler.chmod(0o755)
        done = self.call("stress", SOLUTIONS / "right127.c", "--cases", 20,
                         env={"PATH": f"{self.folder}:/usr/bin:/bin"})
        self.assertRegex(done.stderr, "AddressSanitizer.*\n.*uthash-dev")

    def test_a_command_for_all_ladders(self):
        script = ("import json, string; from collections import *; from itertools import *\n"
                  + (SOLUTIONS / "right126.py").read_text()
                  + "print(json.dumps(Solution().findLadders(*json.loads(input()).values())[::-1]))")
        found = self.ask("stress", "--as", "leetcode126", "--cases", 50, "--", sys.executable,
                         self.write(script, "a.py"))
        self.assertEqual(found["verdict"], "pass")
        self.assertNotIn("uva", self.out("stress", "--help"))

    def test_commands(self):
        program = self.write((SOLUTIONS / "right.py").read_text().replace(
            "*input().split()", "**__import__('json').loads(input())"), "main.py")
        self.assertHas(self.ask("stress", "--cases", 25, "--", sys.executable, program), verdict="pass", cases=25)
        self.assertHas(self.ask("stress", "--", "echo", "$HOME;", status=1), got="$HOME;")
        self.assertIn("64 MiB", self.ask("stress", "--timeout", 60, "--", "yes", status=1)["error"])

    def test_what_cannot_run(self):
        for name, source, cause in [("a.cpp", "int solution() { oops }", "a.cpp:1"),
                                    ("a.py", "def solution(:", "Syntax"),
                                    ("A.java", "class A { int solution( }", "A.java:1"),
                                    ("a.js", "function solution( {", "SyntaxError"), ("a.rb", "", ".java"),
                                    ("a.py", "# solution(a)\nx = 'solution('", "minMutation"),
                                    ("a.py", "solution = 3", "no such function")]:
            with self.subTest(source):
                self.refuses("stress", self.write(source, name), naming=cause)
        self.refuses("stress", SOLUTIONS / "Right.java", env={"PATH": "/nowhere"}, naming="default-jdk-headless")
        self.refuses("stress", "--", "/no/such/program", naming="cannot run")
        self.refuses("stress", "--as", "uva429", "--", "true", naming="leetcode433")
