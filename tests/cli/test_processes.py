"""stress leaves nothing behind, and touches nothing else."""
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

from program import PROGRAM, SOLUTIONS, ProgramTest, python


class CleaningUp(ProgramTest):
    def start(self, *options):
        """Runs a solution that never returns, and that starts a process outside its own group."""
        self.record, self.temporary = self.folder / "processes", self.folder / "tmp"
        self.temporary.mkdir()
        body = (f"os.fork() or os.setsid(); open('litter', 'w'); "
                f"open({str(self.record)!r}, 'a').write(f'{{os.getpid()}} '); time.sleep(600)")
        return subprocess.Popen([PROGRAM, "stress", self.write(python(body), "a.py"), *options], text=True,
                                stdout=subprocess.PIPE, env={**os.environ, "TMPDIR": str(self.temporary)})

    def await_solution(self, child):
        while child.poll() is None and not (self.record.exists() and len(self.record.read_text().split()) == 2):
            time.sleep(0.02)

    def assertNothingIsLeft(self):
        processes = self.record.read_text().split()
        self.assertGreaterEqual(len(processes), 2)
        self.assertEqual([process for process in processes if Path("/proc", process).exists()], [])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_after_a_time_out(self):
        with self.start("--timeout", "0.05") as child:
            self.assertIn("Never finishes", child.stdout.read())
        self.assertEqual(child.returncode, 1)
        self.assertNothingIsLeft()

    def test_after_an_interruption(self):
        with self.start("--timeout", "600") as child:
            self.await_solution(child)
            child.send_signal(signal.SIGINT)
        self.assertEqual(child.returncode, -signal.SIGINT)
        self.assertNothingIsLeft()

    def test_after_being_killed(self):
        with self.start("--timeout", "600") as child:
            self.await_solution(child)
            child.kill()
            child.stdout.read()  # the pipe closes when the keeper has cleaned up
        self.assertNothingIsLeft()

    def test_other_processes_are_left_alone(self):
        script = 'exec "$0" stress "$1" --cases 20 > >(cat)'
        done = subprocess.run(["bash", "-c", script, PROGRAM, SOLUTIONS / "right.py"], capture_output=True, text=True)
        self.assertIn("Passed", done.stdout)

    def test_a_locked_folder_is_removed(self):
        self.folder.chmod(0o777)
        program = shutil.copy(PROGRAM, self.folder)
        lock = self.write(["#!/bin/sh", 'cd "$TMPDIR" && mkdir -p a/b && chmod 0 a/b a && chmod 500 .'], "lock")
        lock.chmod(0o755)
        # Permissions do not bind root.
        done = subprocess.run([program, "stress", "--cases", "1", "--", lock],
                              env={**os.environ, "TMPDIR": str(self.folder)},
                              user=65534 if os.geteuid() == 0 else None, capture_output=True)
        self.assertEqual(done.returncode, 1)
        self.assertEqual(list(self.folder.glob("wordladder-*")), [])
