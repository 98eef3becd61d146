"""check, hint, generate and play."""
import datetime
import json
import os
import pty
import select
import subprocess
import termios
import time

from program import LIST, PROGRAM, ROOT, ProgramTest, line_editing_only

PAIRS = ("generate", *LIST, "--length", 3, "--steps", 2, "-n", 9, "--seed", 1)


def ends(puzzles):
    return sorted(" ".join(sorted([puzzle["from"], puzzle["to"]])) for puzzle in puzzles)


class Puzzles(ProgramTest):
    def test_check(self):
        self.assertEqual(self.out("check", *LIST, stdin="hit -> hot→dot,\nlot log cog"),
                         "valid: 5 steps, 1 over par (4)\n")
        self.assertEqual(self.ask("check", "hit", "hot", "hots", *LIST, status=1),
                         {"valid": False, "steps": 2, "par": None, "bad_step": 2, "reason": "not_one_step"})
        self.assertIn("'hat' is not in the list", self.out("check", "hit", "hat", *LIST, status=1))
        self.refuses("check", naming="no ladder")

    def test_check_reads_arrays_and_json(self):
        for ladder in ['["hit", "hot", "dot"]', "[\n  'hit',\n  'hot',\n  'dot',\n];", "[hit,hot,dot]",
                       self.out("solve", "hit", "dot", "--json", *LIST)]:
            self.assertHas(self.ask("check", *LIST, stdin=ladder), valid=True, steps=2)
        self.refuses("check", stdin='["hit", "hot"', naming="closing ]")
        self.refuses("check", stdin='{"ladder": [1, 2]}', naming='"ladder"')

    def test_hint_levels_keep_their_secrets(self):
        self.assertEqual([self.out("hint", "hit", "cog", *LIST, "--level", level) for level in (1, 2, 3, 4)],
                         ["4 steps to go\n", "4 steps to go; change letter 2\n",
                          "4 steps to go; change letter 2 to 'o'\n",
                          "4 steps to go; change letter 2 to 'o'; the next word is 'hot'\n"])
        self.assertEqual(self.ask("hint", "hit", "cog", *LIST, "--level", 2), {"steps": 4, "position": 2})
        self.assertEqual(self.ask("hint", "ho", "dot", *LIST, "--level", 4, "--moves", "change,resize"),
                         {"steps": 2, "next": "hot"})
        self.refuses("hint", "hit", "cog", "--level", 3, "--moves", "swap", naming="--moves change")
        self.assertHas(self.ask("hint", "hit", "cat", *LIST, status=1), steps=None)

    def test_a_year(self):
        request = ("generate", "--length", 4, "--steps", 5, "-n", 365, "--start-date", "2027-12-30")
        done = self.call(*request, "--json")
        puzzles = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(len({puzzle[end] for puzzle in puzzles for end in ("from", "to")}), 730)
        self.assertEqual([puzzle["date"] for puzzle in puzzles],
                         [str(datetime.date(2027, 12, 30) + datetime.timedelta(day)) for day in range(365)])
        self.assertEqual(self.rows(*request, "--seed", done.stderr.split()[-1]), puzzles)
        self.refuses(*request[:-1], "2027-02-29", naming="YYYY-MM-DD")

    def test_running_out(self):
        self.assertEqual(ends(self.rows(*PAIRS, status=1)),
                         ["cog dot", "cog lot", "dog hot", "dog lot", "dot log", "hot log"])
        self.assertEqual(ends(self.rows(*PAIRS, "--to", "cog", "--unique", status=1)), ["cog dot", "cog lot"])
        self.assertIn("not in the list", self.call(*PAIRS, "--to", "cat", status=1).stderr)

    def test_a_week(self):
        week = ("generate", "--length", 4, "--seed", 1)
        puzzles = self.rows(*week, "--steps", "4,4,5,5,6,6,7", "-n", 9, "--detour", 2)
        self.assertEqual([puzzle["steps"] for puzzle in puzzles], [4, 4, 5, 5, 6, 6, 7, 4, 4])
        for puzzle in puzzles:
            self.assertGreaterEqual(puzzle["steps"] - sum(a != b for a, b in zip(puzzle["from"], puzzle["to"])), 2)
        self.assertEqual({puzzle["steps"] for puzzle in self.rows(*week, "--steps", "4-6", "-n", 30)}, {4, 5, 6})
        for steps in ["7-4", "4,", "4-", "0", "4--5", "x"]:
            self.refuses(*week, "--steps", steps, naming=f"'{steps}'")

    def test_chosen_ends(self):
        self.assertEqual([puzzle["from"] for puzzle in self.rows(*PAIRS, "--from", "cog", status=1)], ["cog", "cog"])
        done = self.call(*PAIRS, "--ends", self.write(["COG", "dot", "log", "cat"]), "--json", status=1)
        self.assertEqual(ends(map(json.loads, done.stdout.splitlines())), ["cog dot", "dot log"])
        self.assertIn("cat", done.stderr)
        self.refuses(*PAIRS, "--from", "cold", naming="4 letters")

    def test_vetting(self):
        done = self.call("generate", "--pairs", "-", status=1,
                         stdin="cold warm\nwarm cold\nblack white\ncat dogs\nwold warm\nxxxx warm\ncat dog\n")
        self.assertEqual([line.split("\t")[:3] for line in done.stdout.splitlines()],
                         [["cold", "warm", "4"], ["cat", "dog", "3"]])
        reasons = ["set before", "uncommon word", "no ladder", "not a common word", "not in the list"]
        for number, (line, reason) in enumerate(zip(done.stderr.splitlines(), reasons, strict=True), 2):
            self.assertRegex(line, f"line {number}: .*{reason}")
        for stale in ["cold\twarm\t5\tcold bold bald bard ward warm", '{"from": "cold", "to": "warm", "steps": 5}']:
            self.assertIn("its par, 4,", self.call("generate", "--pairs", "-", stdin=stale, status=1).stderr)
        self.call("generate", "--pairs", "-", stdin="cold warm 2030-01-01")
        fixed = self.call("generate", "--from", "cold", "--to", "warm", "--steps", 5, status=1)
        self.assertIn("its par, 4,", fixed.stderr)
        self.refuses("generate", "--pairs", self.write(""), naming="no pairs")

    def test_a_beaten_par_shows_the_ladder_and_its_list(self):
        said = self.call("generate", "--pairs", "-", stdin="ants\tsips\t5\n", status=1).stderr
        self.assertIn("ants aits sits sips; 'aits' is only in --builtin game", said)

    def test_skip_reads_what_generate_writes(self):
        for earlier in [self.out(*PAIRS, status=1), self.out(*PAIRS, "--json", status=1),
                        json.dumps(self.rows(*PAIRS, status=1), indent=1)]:
            self.assertEqual(self.out(*PAIRS, "--skip", self.write(earlier), status=1), "")
        self.refuses(*PAIRS, "--skip", self.write("hot dog\nhot dot dog\n"), naming="line 2")

    def test_skip_tells_a_puzzle_from_a_header(self):
        request = ("generate", "--list", "date,dote,dots,pots,poos,pros,prom,from", "--steps", 7, "--to", "from")
        for earlier in [self.out(*request), "date from\n"]:
            self.assertEqual(self.out(*request, "--skip", self.write(earlier), status=1), "")
        self.assertIn("date\tfrom", self.out(*request, "--skip", self.write("date,from,to\n")))

    def test_the_calendar_ends(self):
        done = self.call(*PAIRS, "--start-date", "9999-12-31", status=2)
        self.assertEqual([line.split("\t")[-1] for line in done.stdout.splitlines()], ["9999-12-31"])

    def test_skip_reads_every_released_format(self):
        samples = sorted((ROOT / "tests/data").glob("schedule-*"))
        self.assertGreaterEqual(len(samples), 4)
        for sample in samples:
            self.assertEqual(ends(self.rows(*PAIRS, "--skip", sample, status=1)),
                             ["dog hot", "dog lot", "dot log", "hot log"], sample)

    def test_play(self):
        moves = "/undo\nHOT\ncog\nhat\n\x1b\n/oops\nlot\n/undo\n/hint\n/hint\ndot\nlot\nlog\ncog\n"
        shown = self.out("play", "hit", "cog", *LIST, stdin=moves)
        for part in ["nothing to undo", "'cog' is not one step from hot", "'hat' is not in the list", r"'\x1b'",
                     "not a command", "Took back lot", "3 steps to go; change letter 1\n",
                     "Solved in 5 steps with 2 hints; par is 4."]:
            self.assertIn(part, shown)
        self.assertHas(self.ask("play", "hit", "cog", *LIST, stdin="hot\n/quit\ndot\n", status=1), won=False, steps=1)
        self.assertHas(self.ask("play", "οδοσ", "οδος", *LIST), won=True, steps=0)
        self.assertHas(self.ask("play", "--seed", 1, status=1), par=4)
        self.assertHas(self.ask("play", *LIST, status=1), par=3)

    def test_restart_keeps_the_count_of_hints(self):
        self.assertHas(self.ask("play", "hit", "dot", *LIST, stdin="/hint\nhot\nlot\n/restart\n/hint\nhot\ndot\n"),
                       ladder=["hit", "hot", "dot"], hints=2)

    @line_editing_only
    def test_lines_can_be_edited_and_recalled(self):
        left, up, rub_out = "\x1b[D", "\x1b[A", "\x7f"
        master, slave = pty.openpty()
        self.addCleanup(os.close, master)
        self.addCleanup(os.close, slave)
        with subprocess.Popen([PROGRAM, "play", "hit", "dog", *LIST], stdin=slave, stdout=slave, stderr=slave,
                              env={**os.environ, "TERM": "xterm", "HOME": str(self.folder)}) as child:
            deadline = time.monotonic() + 60
            for keys in [f"ht{left}o", "dot", f"{up}{rub_out}g"]:
                shown = b""
                # Keys that are sent before the editor has the terminal are handled by the terminal itself.
                while b"(to dog)" not in shown or termios.tcgetattr(slave)[3] & termios.ICANON:
                    if time.monotonic() > deadline:
                        child.kill()
                        self.fail(f"no prompt after {shown}")
                    if select.select([master], [], [], 0.01)[0]:
                        shown += os.read(master, 4096)
                os.write(master, f"{keys}\r".encode())
            os.write(master, b"/quit\r")
        self.assertEqual(child.returncode, 0)
