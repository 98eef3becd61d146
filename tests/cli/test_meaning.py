"""Clues, related ends, and hints and pars that go by common words."""
import re

from program import ROOT, ProgramTest

GAME = ("--builtin", "game")


def table(name):
    return dict(line.split("\t") for line in (ROOT / "data" / name).read_text().splitlines())


class Clues(ProgramTest):
    def test_the_written_ones(self):
        written = table("clues.txt")
        self.assertEqual(list(written), sorted(written))
        short = self.out("words", "--only-common", "--lengths", "2-5").split()
        easy = self.out("words", "--only-common", "--lengths", "6", "--builtin", "children").split()
        self.assertEqual(set(short + easy) - set(written), set())
        for word, clue in written.items():
            family = {word, word + "s", word + "es", word + "d", word + "ed", word + "ing"}
            family |= {word[:-len(ending)] for ending in ("s", "ed", "ing") if re.fullmatch("...+" + ending, word)}
            self.assertTrue(len(clue) <= 70 and family.isdisjoint(re.findall("[a-z]+", clue.lower())), (word, clue))
        self.assertEqual(len({(len(word), written[word]) for word in short}), len(short))

    def test_none_can_offend(self):
        offensive = set(self.out("words", "-w", ROOT / "data/offensive.txt").split())
        clues = {**table("clues.txt"), **table("definitions.txt")}
        self.assertEqual(offensive & set(clues), set())
        text = " ".join(clue[0].lower() + clue[1:] for clue in clues.values())  # names, such as Homo, stay apart
        self.assertEqual(offensive & set(re.findall("[A-Za-z]+", text)), set())
        self.assertNotRegex(self.out("clues", "pansy", "fairy", "spook", "broads", "hussy", "fanny", status=(0, 1)),
                            "(?i)slang|offensive|sex|woman")

    def test_the_command(self):
        own = self.write('word,clue\ncot,"A bed, \x1b[31mfolded"\n')
        rows = self.rows("clues", "COT", "cat", "corm", "xqz", "corms", "--own-clues", own, status=1)
        self.assertEqual([(row["word"], row["source"]) for row in rows],
                         [("cot", "own"), ("cat", "written"), ("corm", "wordnet"), ("corms", "wordnet")])
        self.assertEqual(rows[3]["clue"], rows[2]["clue"] + " (plural)")
        done = self.call("clues", "xqz", "cot", "--own-clues", own, status=1)
        self.assertEqual(done.stdout, "cot\tA bed, \\x1b[31mfolded\n")
        self.assertIn("'xqz' has no clue", done.stderr)
        self.refuses("clues", "cat", "c0t", naming="c0t")
        self.refuses("clues", "cat", "--own-clues", "-", stdin="cat,Pet\ncot\n", naming="line 2: 'cot' is not a word")

    def test_clued_puzzles(self):
        request = ("generate", "--length", 4, "--steps", 4, "-n", 3, "--seed", 1)
        for puzzle in self.rows(*request, "--clues"):
            self.assertEqual(puzzle["clues"], [row["clue"] for row in self.rows("clues", *puzzle["ladder"])])
        self.assertEqual(self.out(*request, "--clues"), self.out(*request))
        shown = self.on_terminal(*request, "--clues", NO_COLOR="1")
        self.assertEqual(shown.count("#"), 15)
        self.assertEqual(self.out("generate", "--pairs", "-", stdin=shown).count("\n"), 3)

    def test_own_clues_follow_the_list(self):
        request = ("generate", "--list", "été,ôté,ôta", "--ignore-accents", "--pairs", self.write("ete ote\nete ota"))
        done = self.call(*request, "--own-clues", "-", "--json", stdin="été\tSaison\nôté\tRetiré\n", status=1)
        self.assertIn('"clues":["Saison","Retiré"]', done.stdout)
        self.assertIn("'ota' has no clue", done.stderr)


class CommonPar(ProgramTest):
    def test_every_related_pair_is_a_puzzle(self):
        listed = re.findall(r"^(\w+) (\w+)$", (ROOT / "data/related.txt").read_text(), re.M)
        puzzles = self.rows("generate", "--related", "-n", 9999, "--seed", 1, status=1)
        self.assertGreaterEqual(len(listed), 200)
        self.assertCountEqual([(puzzle["from"], puzzle["to"]) for puzzle in puzzles], listed)
        self.assertEqual({len(puzzle["from"]) for puzzle in puzzles}, {3, 4, 5}, "the web app fetches only these")
        pairs = "".join(f"{puzzle['from']} {puzzle['to']}\n" for puzzle in puzzles)
        for key, options in [("steps", ["--only-common"]), ("fewest", GAME)]:
            steps = [row["steps"] for row in self.rows("batch", *options, stdin=pairs)]
            self.assertEqual([puzzle[key] for puzzle in puzzles], steps)
        ends = [puzzle[end] for puzzle in puzzles[:60] for end in ("from", "to")]
        self.assertEqual(len(set(ends)), len(ends))

    def test_related_ends_meet_the_other_options(self):
        related = ("generate", "--related", "--seed", 1)
        puzzles = self.rows(*related, "--length", 3, "--steps", "3,4", "-n", 4)
        self.assertEqual([(len(each["to"]), each["steps"]) for each in puzzles], [(3, 3), (3, 4)] * 2)
        self.assertHas(self.ask(*related, "--from", "west"), to="east", steps=3, fewest=2)
        self.call(*related, "--from", "west", "--skip", "-", stdin="east west\n", status=1)
        self.assertIn("not one of the related", self.call(*related, "--from", "cold", "--to", "cord", status=1).stderr)
        easy = self.rows(*related, "--builtin", "children", "-n", 999, status=1)
        self.assertEqual(max(puzzle["steps"] for puzzle in easy), 10)
        self.refuses(*related, "--pairs", "-", naming="--only-common")

    def test_a_rare_shortcut_names_the_way_out(self):
        for line in ("east west", "east\twest\t3"):
            done = self.call("generate", "--pairs", "-", stdin=line, status=1)
            self.assertIn("with --only-common its par is 3", done.stderr)
            self.assertHas(self.ask("generate", "--pairs", "-", "--only-common", stdin=line), steps=3)
        self.assertNotIn("--only-common", self.call("generate", "--pairs", "-", stdin="cat dog 4", status=1).stderr)

    def test_hints_in_a_game(self):
        dialogue = self.out("play", "east", "west", stdin="/hint\n" * 4, status=1)
        self.assertIn("3 steps to go (on common words; rarer ones do it in 2)", dialogue)
        self.assertNotIn("'wast'", dialogue)
        self.assertHas(self.ask("hint", "east", "west", "--level", 4, *GAME), steps=2, next="wast")

    def test_under_par(self):
        game = ("play", "east", "west", "--par", 3)
        self.assertIn("1 under par!", self.out(*game, stdin="wast\nwest\n"))
        self.assertRegex(self.out(*game, stdin="past\npest\nwest\n"), "par is 3.\nA way under par: east wast west\n$")
        self.assertHas(self.ask("play", "east", "west", "--par", 1, stdin="wast\nwest\n"), par=2, won=True)
        self.refuses("play", "--par", 3, naming="--steps")
