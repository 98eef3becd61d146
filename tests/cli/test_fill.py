"""fill, solve --exactly and distances."""
from program import LIST, ProgramTest


class Fill(ProgramTest):
    def test_one_and_all(self):
        self.assertEqual(self.out("fill", "HIT", "___", "l__", "___", "cog", *LIST), "hit hot lot log cog\n")
        self.assertEqual(self.out("solve", "hit", "cog", "--exactly", 5, "--all", *LIST).splitlines(),
                         ["hit hot dot dog log cog", "hit hot dot lot log cog",
                          "hit hot lot dot dog cog", "hit hot lot log dog cog"])
        self.assertEqual(len(self.rows("fill", "___", "___", "--all", "--limit", 3, *LIST)), 3)

    def test_thirty_steps_of_common_words(self):
        ladder = self.ask("solve", "lion", "lamb", "--exactly", 30)["ladder"]
        self.assertEqual(len(set(ladder)), 31)
        self.assertHas(self.ask("check", *ladder, "--only-common"), valid=True)

    def test_none(self):
        for rungs, reason, said in [("hit ___ cog", "no_filling", "the shortest between its ends has 4"),
                                    ("hit hat ___", "unknown_target", "'hat' is not in the list"),
                                    ("hit ____", "different_lengths", "'____' is not as long")]:
            self.assertHas(self.ask("fill", *rungs.split(), *LIST, status=1), steps=None, ladder=[], reason=reason)
            self.assertIn(said, self.call("fill", *rungs.split(), *LIST, status=1).stderr)

    def test_an_endless_search_is_not_called_none(self):
        # Two groups of 13 words that meet in one: no ladder that ends where it started can use them all.
        first, second = ([pattern % letter for letter in "bcdefghijklmn"] for pattern in ("a%s", "%sa"))
        words = ",".join(["aa", *first, *second])
        self.refuses("solve", "ab", "ac", "--exactly", 20, "--list", words, naming="would not end soon")

    def test_bad_input(self):
        self.refuses("fill", "cold", "c?ld", naming="'c?ld' is not a rung")
        self.refuses("fill", *["____"] * 65, naming="64")
        self.refuses("solve", "cold", "warm", "--exactly", 64, naming="1 to 63")
        self.refuses("solve", "cold", "warm", "--exactly", 5, "--count", naming="--exactly")

    def test_distances(self):
        self.assertEqual(self.out("distances", "hit", *LIST),
                         "hit\t0\nhot\t1\ndot\t2\nlot\t2\ndog\t3\nlog\t3\ncog\t4\n")
        self.assertEqual(self.ask("distances", "zzz", *LIST), {"word": "zzz", "levels": [["zzz"]]})
