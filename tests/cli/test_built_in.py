"""The built-in lists, and the puzzles that are made from them."""
import gzip
import hashlib
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from program import ROOT, ProgramTest, plain_build_only

OFFENSIVE = ROOT / "data/offensive.txt"
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")


class BuiltIn(ProgramTest):
    def words(self, *arguments):
        return set(self.out("words", *arguments).split())

    @plain_build_only
    def test_the_scripts_make_the_data(self):
        made = {"english.txt": "derive.py", "definitions.txt": "define.py"}
        copy = shutil.copytree(ROOT / "data", self.folder / "data", ignore=shutil.ignore_patterns(*made))
        for name, script in made.items():
            subprocess.run([sys.executable, copy / script], check=True)
            self.assertTrue((copy / name).read_bytes() == (ROOT / "data" / name).read_bytes(), name)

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

    def test_the_words_of_today(self):
        game, common = self.words("--builtin", "game"), self.words("--only-common")
        self.assertLessEqual({"app", "bot", "bro", "bio", "uber", "yuzu"}, game)
        self.assertLessEqual({"sushi", "teddy", "oat", "demo"}, common)
        self.assertEqual(common & {"ho", "wont", "ilk"} | game & {"mammy", "gipsy", "pubes"}, set())
        self.assertLessEqual(common, self.words())

    def test_a_word_that_is_left_out_is_refused_as_such(self):
        dialogue = self.out("play", "cubes", "tubas", stdin="pubes\nxubes\n", status=1)
        self.assertRegex(dialogue, "'pubes' is left out of the game on purpose.*\n'xubes' is not in the list")
        self.assertIn("on purpose", self.call("check", "tipsy", "gipsy", "--builtin", "game", status=1).stderr)

    def test_children(self):
        easy = self.words("--builtin", "children", "--only-common")
        self.assertEqual(self.words("--builtin", "children"), self.words("--builtin", "game"))
        self.assertEqual(easy & {"frog", "happy", "gash", "apex", "kill", "sod"}, {"frog", "happy"})
        request = ("generate", "--builtin", "children", "--length", 4, "--steps", 4, "-n", 50, "--seed", 1)
        for puzzle in self.rows(*request):
            self.assertLessEqual(set(puzzle["ladder"]), easy)

    def test_grim_words_come_last_unless_they_are_asked_for(self):
        grim = self.words("-w", ROOT / "data/grim.txt", "--split")
        request = ("generate", "--steps", 3, "--seed", 1, "-n", 9999)
        puzzles = self.rows(*request, "--from", "bill", status=1)
        is_grim = [bool(grim.intersection(puzzle["ladder"])) for puzzle in puzzles]
        self.assertEqual(is_grim, sorted(is_grim))
        self.assertEqual(set(is_grim), {False, True})
        self.assertTrue(self.rows(*request, "--from", "kill", status=1))
        self.assertHas(self.ask("generate", "--pairs", "-", stdin="kill mild\n"), steps=2)

    def test_the_daily_puzzles(self):
        lines = (ROOT / "web/public/schedule.tsv").read_text().splitlines(keepends=True)
        fixed = [line.split("\t") for line in lines if line.split()[-1] <= "2027-01-31"]
        ends = " ".join(f"{row[0]} {row[1]}" for row in fixed)
        self.assertEqual(hashlib.sha256(ends.encode()).hexdigest()[:16], "074c5ff9feb27c45")
        for row in fixed:
            self.assertHas(self.ask("check", row[3], "--builtin", "game"), valid=True, steps=int(row[2]))
        drawn = "".join(lines[len(fixed):])
        self.assertGreater(len(lines), 3 * 366)
        self.assertEqual(len(self.rows("generate", "--pairs", "-", stdin=drawn)), len(lines) - len(fixed))
        grim, last_day = self.words("-w", ROOT / "data/grim.txt", "--split"), {}
        for day, ladder in enumerate(line.split("\t")[3].split() for line in lines):
            for run in (min(run, run[::-1]) for run in zip(ladder, ladder[1:], ladder[2:])):
                self.assertTrue(day < len(fixed) or day - last_day.get(run, -99) > 31, run)
                last_day[run] = day
            self.assertTrue(day < len(fixed) or grim.isdisjoint(ladder), ladder)

    def test_offensive_words_come_last(self):
        done = self.call("solve", "black", "white")
        self.assertEqual((done.stdout, done.stderr), ("black blank blink clink cline chine whine white\n", ""))
        self.assertIn("--builtin game", self.call("solve", "batch", "bitch").stderr)
        self.assertNotIn("bitch", self.call("solve", "batch", "bxtch", status=1).stderr)

    def test_puzzles_are_plain_and_fair_on_both_lists(self):
        lines = (ROOT / "data/english.txt").read_text().splitlines()
        plain = {line.split()[0] for line in lines if line[-1] in "ck"}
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
