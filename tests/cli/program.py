"""Runs the built program as a user would."""
import json
import os
import pty
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("WORDLADDER", str(ROOT / "build/wordladder"))
SOLUTIONS = ROOT / "tests/solutions"
SAMPLE = "hot dot dog lot log cog".split()
LIST = ("--list", ",".join(SAMPLE))
SANITIZED = bool(os.environ.get("WORDLADDER_SANITIZE"))
THOROUGH = bool(os.environ.get("WORDLADDER_THOROUGH"))  # more seeds and more cases

# Sanitizers reserve far more address space than any cap allows, and change what is linked.
plain_build_only = unittest.skipIf(SANITIZED, "needs a build without sanitizers")
line_editing_only = unittest.skipUnless(os.environ.get("WORDLADDER_LINE_EDITING") == "ON", "needs line editing")


def python(body):
    """A solution to Programmers with this one line."""
    return f"import os, sys, time\ndef solution(begin, target, words):\n    {body}\n"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, content, name="list.txt"):
        if isinstance(content, list):
            content = "".join(f"{line}\n" for line in content)
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def call(self, *arguments, stdin="", status=0, env=None, mib=None):
        cap = mib and (lambda: resource.setrlimit(resource.RLIMIT_AS, (mib << 20, mib << 20)))
        done = subprocess.run([PROGRAM, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8",
                              env={**os.environ, **(env or {})}, preexec_fn=cap, timeout=300)
        self.assertIn(done.returncode, status if isinstance(status, tuple) else [status],
                      f"{arguments}\n{done.stdout[:500]}\n{done.stderr[:2000]}")
        self.assertNotRegex(done.stderr, "Sanitizer:|runtime error:")
        return done

    def out(self, *arguments, **options):
        return self.call(*arguments, **options).stdout

    def rows(self, command, *arguments, **options):
        return [json.loads(line) for line in self.out(command, "--json", *arguments, **options).splitlines()]

    def ask(self, *arguments, **options):
        (row,) = self.rows(*arguments, **options)
        return row

    def assertHas(self, answer, /, **wanted):
        self.assertEqual({key: answer.get(key, "absent") for key in wanted}, wanted)

    def refuses(self, *arguments, naming, **options):
        done = self.call(*arguments, status=2, **options)
        self.assertEqual(done.stdout, "")
        self.assertIn(naming, done.stderr)

    def on_terminal(self, *arguments, **env):
        master, slave = pty.openpty()
        with subprocess.Popen([PROGRAM, *map(str, arguments)], stdout=slave, stderr=subprocess.DEVNULL,
                              env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **env}) as child:
            os.close(slave)
            shown = b""
            try:
                while block := os.read(master, 4096):
                    shown += block
            except OSError:  # how Linux reports that the other end has closed
                pass
        os.close(master)
        self.assertEqual(child.returncode, 0)
        return shown.decode().replace("\r\n", "\n")
