"""Clues and related ends."""
import wordladder
from support import PackageTest
from wordladder import Clue, Graph


class Clues(PackageTest):
    def test_sources(self):
        for own in ({"COT": "A bed"}, self.write(b"word;clue\ncot;A bed\n", "clues.csv")):
            cot, cat, corm, none = wordladder.clues(["cot", "cat", "corm", "xqz"], own_clues=own)
            self.assertEqual((cot, cat.source, corm.source, none), (Clue("A bed", "own"), "written", "wordnet", None))

    def test_mistakes(self):
        for words, own, error, text in [("cat", None, TypeError, "one string"), (["c0t"], None, ValueError, "c0t"),
                                        (["cat"], {"cat": " "}, ValueError, "'cat' is blank"),
                                        (["cat"], {"c t": "x"}, ValueError, "c t"),
                                        (["cat"], {"cat": 1}, TypeError, "str"),
                                        (["cat"], ["cat"], TypeError, "mapping"),
                                        (["cat"], self.write(b"cat\n", "c.csv"), ValueError, "c.csv: line 1")]:
            with self.subTest(text), self.assertRaisesRegex(error, text):
                wordladder.clues(words, own_clues=own)

    def test_puzzles(self):
        graph = Graph(lengths=4)
        (puzzle,) = graph.generate(related=True, begin="east", own_clues={"west": "Sunset"})
        self.assertEqual((puzzle.steps, puzzle.fewest, puzzle.clues[-1]), (3, 2, "Sunset"))
        (plain,) = graph.generate(steps=3)
        self.assertEqual((plain.fewest, plain.clues), (None, None))
        self.assertRaisesRegex(TypeError, "own_clues", graph.generate, steps=3, clues={"west": "Sunset"})
        self.assertRaisesRegex(TypeError, "needs steps", graph.generate)

    def test_left_out(self):
        self.assertEqual([wordladder.is_left_out(word) for word in ("Gipsy", "tipsy", "xqz")], [True, False, False])
