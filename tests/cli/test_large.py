"""Large files, which are read in blocks, and shapes that must not take quadratic time."""
import itertools
import random
import string

from program import ProgramTest


def many_lines():
    rng = random.Random(1)
    usual = ["".join(rng.choices("abcżя", k=rng.randint(2, 9))) for _ in range(20000)]
    return [rng.choice(["it's", "# note", "", " pad ", "Name", "a1"]) if rng.random() < 0.002 else rng.choice(usual)
            for _ in range(250000)]


class Blocks(ProgramTest):
    """A pipe is read a window at a time, and so shows what a file must give."""

    def compare(self, text, *options, status=0):
        path = self.write(text)
        piped = self.call("words", "-w", "-", *options, stdin=text, status=status)
        for threads in (1, 3):
            done = self.call("words", "-w", path, "--threads", threads, *options, status=status)
            self.assertEqual(done.stdout, piped.stdout)
            self.assertEqual(done.stderr.replace(str(path), "standard input"), piped.stderr)
        return piped

    def test_every_line_end(self):
        lines = many_lines()
        for end in ("\n", "\r\n", "\r"):
            self.assertIn("it's", self.compare(end.join(lines)).stderr)
        self.compare("\n".join(lines), "--length", 4)

    def test_long_lines_and_a_late_error(self):
        lines = many_lines()
        for size in (300, 5000, 70000):
            done = self.compare("\n".join([*lines[:150000], "a" * size, *lines[150000:], "last"]))
            self.assertIn("150001", done.stderr)
        lines[200000] = "a\0b"
        self.assertIn("line 200001", self.compare("\n".join(lines), "--length", 7, status=2).stderr)


class Shapes(ProgramTest):
    def test_a_long_ladder_with_arrows(self):
        self.assertHas(self.ask("check", stdin="->".join(["cold", "cord"] * 150000)), valid=True, steps=299999)

    def test_explaining_one_large_bucket(self):
        listed = self.write(["aa" + chr(0x4E00 + i) for i in range(20000)] + ["zzz"])
        for method, look_ups in [("buckets", 3), ("all-letters", 3 * 20025), ("seen-letters", 1 + 1 + 20000)]:
            shown = self.out("explain", "aa一", "zzz", "-w", listed, "--method", method, status=1)
            self.assertIn(f"20,000 words expanded, {20000 * look_ups:,} look-ups", shown)

    def test_the_cheapest_ladder_among_every_pin(self):
        listed = self.write(["".join(pin) for pin in itertools.product(string.digits, repeat=5)])
        self.assertHas(self.ask("solve", "00000", "99999", "-w", listed, "--cost", "alphabet"), cost=45,
                       ladder=["00000", "00009", "00099", "00999", "09999", "99999"])
