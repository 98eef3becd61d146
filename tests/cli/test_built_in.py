"""The two built-in lists, and the puzzles that are made from them."""
import gzip
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from program import ROOT, ProgramTest

OFFENSIVE = ROOT / "data/offensive.txt"
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")


class BuiltIn(ProgramTest):
    def words(self, *arguments):
        return set(self.out("words", *arguments).split())

    def test_the_script_makes_the_data(self):
        copy = shutil.copytree(ROOT / "data", self.folder / "data", ignore=shutil.ignore_patterns("english.txt"))
        subprocess.run([sys.executable, copy / "derive.py"], check=True)
        self.assertTrue((copy / "english.txt").read_bytes() == (ROOT / "data/english.txt").read_bytes())

    @unittest.skipUnless(SCOWL_README.exists(), "this system leaves out packages' documentation")
    def test_the_notice_is_that_of_the_release_in_use(self):
        readme = gzip.decompress(SCOWL_README.read_bytes())
        self.assertIn((ROOT / "data/SCOWL-LICENSE").read_bytes().strip(), readme)

    def test_the_game_list(self):
        standard, game, offensive = self.words(), self.words("--builtin", "game"), self.words("-w", OFFENSIVE)
        self.assertLessEqual({"cafe", "grey", "tech", "donut"}, game - standard)
        self.assertEqual(standard - game, standard & offensive)
        self.assertEqual(game & offensive, set())
        self.assertEqual(self.words("--exclude", OFFENSIVE), standard - offensive)
        common = self.words("--only-common")
        self.assertEqual(common, self.words("--only-common", "--builtin", "game"))
        self.assertEqual(common & {"sex", "smut", "noose", "hims", "weer", *offensive}, set())
        self.assertIn("--builtin game", self.call("solve", "gray", "grey", status=1).stderr)
        self.assertHas(self.ask("play", "gray", "grey", stdin="grey\n"), won=True)
        self.refuses("words", "--builtin", "game", "--list", "cat", naming="--builtin")

    def test_offensive_words_come_last(self):
        done = self.call("solve", "black", "white")
        self.assertEqual((done.stdout, done.stderr), ("black blank blink clink cline chine whine white\n", ""))
        self.assertIn("--builtin game", self.call("solve", "batch", "bitch").stderr)
        self.assertNotIn("bitch", self.call("solve", "batch", "bxtch", status=1).stderr)

    def test_puzzles_are_plain_and_fair_on_both_lists(self):
        plain = {line.split()[0] for line in (ROOT / "data/english.txt").read_text().splitlines() if line[-1] == "c"}
        self.assertEqual(plain & {"ants", "sirs", "baked", "going", "cold"}, {"cold"})
        for made_on in ("standard", "game"):
            puzzles = self.rows("generate", "--length", 4, "--steps", 5, "-n", 200, "--seed", 1, "--builtin", made_on)
            self.assertLessEqual({puzzle[end] for puzzle in puzzles for end in ("from", "to")}, plain)
            pairs = "".join(f"{puzzle['from']} {puzzle['to']}\n" for puzzle in puzzles)
            for played_on in ("standard", "game"):
                self.assertEqual({row["steps"] for row in self.rows("batch", "--builtin", played_on, stdin=pairs)}, {5})
            for puzzle in puzzles[:20]:
                self.assertHas(self.ask("solve", puzzle["from"], puzzle["to"], "--count", "--builtin", made_on),
                               count=puzzle["count"])

    def test_play_draws_a_detour(self):
        for seed in range(10):
            game = self.ask("play", "--seed", seed, status=1)
            self.assertGreater(game["par"], sum(a != b for a, b in zip(game["from"], game["to"])))
