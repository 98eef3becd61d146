"""check, hint, generate and play."""
import datetime
import json

from program import LIST, ROOT, ProgramTest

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
