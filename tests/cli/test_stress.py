"""stress: right solutions pass, faulty ones are caught, and nothing is left behind."""
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from faults import FAULTS, PLAIN_C
from program import PROGRAM, ROOT, ProgramTest

SOLUTIONS = ROOT / "tests/solutions"
SEEDS = (1,) if os.environ.get("WORDLADDER_SANITIZE") else (1, 2, 3)


def python(body):
    return f"import os, sys, time\ndef solution(begin, target, words):\n    {body}\n"


class Stress(ProgramTest):
    def faulty(self, name):
        file, right, wrong = FAULTS[name]
        source = (SOLUTIONS / file).read_text()
        self.assertEqual(source.count(right), 1, name)
        return self.write(source.replace(right, wrong), Path(file).name)

    def test_right_solutions_pass(self):
        for file in [*sorted(SOLUTIONS.iterdir()), SOLUTIONS / PLAIN_C]:
            with self.subTest(file.name):
                found = self.ask("stress", file, "--timeout", 20, env={"LC_ALL": "C"})
                self.assertHas(found, verdict="pass", cases=1000)

    def test_faults_are_caught_with_legal_cases(self):
        for name in FAULTS:
            for seed in SEEDS:
                with self.subTest(name, seed=seed):
                    found = self.ask("stress", self.faulty(name), "--seed", seed, "--timeout", 20, status=1)
                    self.assertEqual(found["verdict"], "wrong")
                    self.assertNotEqual(found["got"], found["expected"])
                    self.assertEqual(self.call("judge", "--as", found["judge"], stdin=json.dumps(found)).stderr, "")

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
                self.assertIn(error or "", found.get("error", ""))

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


class CleaningUp(ProgramTest):
    def start(self, *options):
        """Runs a solution that never returns, and that starts a process outside its own group."""
        self.record, self.temporary = self.folder / "processes", self.folder / "tmp"
        self.temporary.mkdir()
        body = (f"os.fork() or os.setsid(); open('litter', 'w'); "
                f"open({str(self.record)!r}, 'a').write(f'{{os.getpid()}} '); time.sleep(600)")
        return subprocess.Popen([PROGRAM, "stress", self.write(python(body), "a.py"), *options], text=True,
                                stdout=subprocess.PIPE, env={**os.environ, "TMPDIR": str(self.temporary)})

    def assertNothingIsLeft(self):
        processes = self.record.read_text().split()
        self.assertGreaterEqual(len(processes), 2)
        self.assertEqual([process for process in processes if Path("/proc", process).exists()], [])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_after_a_time_out(self):
        with self.start("--timeout", "0.2") as child:
            self.assertIn("Too slow here", child.stdout.read())
        self.assertEqual(child.returncode, 1)
        self.assertNothingIsLeft()

    def test_after_an_interruption(self):
        with self.start("--timeout", "600") as child:
            while child.poll() is None and not (self.record.exists() and len(self.record.read_text().split()) == 2):
                time.sleep(0.02)
            child.send_signal(signal.SIGINT)
        self.assertEqual(child.returncode, -signal.SIGINT)
        self.assertNothingIsLeft()
