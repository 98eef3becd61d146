"""solve, neighbors, and the command line itself."""
import itertools
import os
import signal
import subprocess

from program import LIST, PROGRAM, ProgramTest, plain_build_only


class Solve(ProgramTest):
    def test_anagrams_count_once_beside_swaps(self):
        words = ("--list", "stop,pots,spot,post,most")
        self.assertEqual(self.out("solve", "stop", "most", "--moves", "change,anagram", *words), "stop post most\n")
        self.assertEqual(self.out("solve", "stop", "most", "--moves", "change,swap,anagram", "--count", *words), "1\n")
        self.assertEqual(self.out("solve", "pots", "post", "--moves", "swap,anagram", "--count", *words), "1\n")

    def test_ignoring_accents(self):
        words = ("--list", "pâte,côte,pôte,año,ano", "--ignore-accents")
        self.assertHas(self.ask("solve", "PÂTÉ", "cote", *words), ladder=["pate", "pote", "cote"])
        self.assertEqual(self.out("solve", "año", "ano", "--steps", *words), "0\n")
        self.assertEqual(self.out("solve", "año", "ano", *words, "--keep-letters", "Ñ"), "año ano\n")
        for letters in ["ñ!", "1", ""]:
            self.refuses("words", *words, "--keep-letters", letters, naming="--keep-letters")
        self.refuses("words", "--keep-letters", "ñ", naming="--ignore-accents")

    def test_lengths(self):
        request = ("solve", "cat", "bat", "--list", "at,bat,cart,bart,a", "--moves", "resize")
        self.assertEqual(self.out(*request), "cat at bat\n")
        self.assertEqual(self.out(*request, "--lengths", "3-4", "--list", "art"), "cat cart art bart bat\n")
        for lengths in ["5-3", "0-2", "3-", "3-x"]:
            self.refuses(*request, "--lengths", lengths, naming=f"'{lengths}'")

    def test_one_ladder(self):
        self.assertEqual(self.out("solve", "HIT", "cog", *LIST), "hit hot dot dog cog\n")
        self.assertEqual(self.out("--steps", *LIST, "solve", "hit", "cog"), "4\n")
        self.assertEqual(self.ask("solve", "hit", "hat", *LIST, "--any-target"),
                         {"from": "hit", "to": "hat", "steps": 1, "ladder": ["hit", "hat"]})
        self.assertEqual(self.out("solve", "cold", "warm", "--steps"), "4\n")
        self.assertEqual(self.out("solve", "ΟΔΟΙ", "οδοσ", "--list", "οδος"), "οδοι οδος\n")

    def test_reasons(self):
        words = ("--list", "hot,dot,cog,tog,dog,ape,apt,zzz")
        for target, reason, explanation in [("cogs", "different_lengths", "resize"),
                                            ("hog", "unknown_target", "near it: hot, cog, dog, tog"),
                                            ("zzz", "no_neighbors", "'zzz'"),
                                            ("ape", "disconnected", "group of 5 words and 'ape' in one of 2")]:
            self.assertHas(self.ask("solve", "hit", target, *words, status=1), steps=None, ladder=[], reason=reason)
            done = self.call("solve", "hit", target, *words, status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn(explanation, done.stderr)

    def test_every_ladder(self):
        both = "hit hot dot dog cog\nhit hot lot log cog\n"
        self.assertEqual(self.out("solve", "hit", "cog", *LIST, "--all"), both)
        self.assertEqual(len(self.rows("solve", "hit", "cog", *LIST, "--all", "--limit=1")), 1)
        self.assertHas(self.ask("solve", "hit", "cat", *LIST, "--count", status=1), count="0")
        dot = self.out("solve", "hit", "cog", *LIST, "--dot")
        self.assertEqual(dot.count(" -> "), 7)

    def test_the_best_ladders(self):
        self.assertEqual(self.out("solve", "hit", "cog", *LIST, "--avoid", "lot", "--best", 5), "hit hot dot dog cog\n")
        self.assertEqual(self.out("solve", "hit", "cat", *LIST, "--best", 5, status=1), "")
        self.refuses("solve", "hit", "cog", "--best", 2, "--all", naming="exclude one another")

    def test_counts_of_any_size(self):
        words = ["bb" * i + pair + "aa" * (99 - i) for i in range(100) for pair in ("ab", "ba", "bb")]
        query = ("solve", "a" * 200, "b" * 200, "-w", self.write(words))
        self.assertEqual(self.out(*query, "--count"), f"{2 ** 100}\n")
        with subprocess.Popen([PROGRAM, *query, "--all"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
            self.assertEqual(len(child.stdout.readline().split()), 201)
            child.stdout.close()
            self.assertEqual((child.wait(), child.stderr.read()), (-signal.SIGPIPE, b""))

    def test_other_rules(self):
        self.assertEqual(self.out("solve", "hit", "cog", *LIST, "--via", "log"), "hit hot lot log cog\n")
        self.assertHas(self.ask("solve", "hit", "cog", *LIST, "--cost", "alphabet"), cost=6 + 4 + 13 + 1)
        self.assertEqual(self.out("solve", "on", "nod", "--list", "no,nod", "--moves", "swap,resize"), "on no nod\n")

    def test_one_huge_bucket_stays_cheap(self):
        words = self.write(["".join(pair) for pair in itertools.product("가나", map(chr, range(0xAC00, 0xD7A4)))])
        self.assertHas(self.ask("solve", "가가", "나힣", "-w", words, "--cost", "alphabet"), steps=2, cost=11171 + 1176)

    def test_neighbors(self):
        self.assertEqual(self.out("neighbors", "hog", *LIST), "cog\ndog\nhot\nlog\n")
        self.assertEqual(self.ask("neighbors", "ZZZ", *LIST), {"word": "zzz", "neighbors": []})
        self.call("neighbors", "cold", *LIST, status=1)

    def test_terminal(self):
        query = ("solve", "가a", "나다", "--list", "가다,나다")
        self.assertEqual(self.on_terminal(*query, NO_COLOR="1").splitlines(),
                         ["      가a", "   1  가다   ··다   a → 다", "   2  나다   나··   가 → 나", "", "      2 steps"])
        self.assertIn("가\x1b[1;4;36m다\x1b[0m", self.on_terminal(*query))
        self.assertNotIn("\x1b", self.on_terminal(*query, "--color", "never"))


class Usage(ProgramTest):
    def test_mistakes_name_the_way_out(self):
        for line, way_out in [("cold warm", "wordladder solve cold warm"), ("sovle a b", "'solve'"),
                              ("solve a", "FROM TO"), ("solve a b c", "'c'"), ("solve a b --wrods x", "--words"),
                              ("solve a b --top", "needs a value"), ("solve a b --top 0", "whole number"),
                              ("solve a b --top 1 --top 2", "twice"), ("solve a b --json=1", "no value"),
                              ("solve a b --cost x", "rarity alphabet"), ("solve a b --moves hop", "'hop'"),
                              ("solve a b --all --count", "exclude"), ("solve a b --via c --dot", "exclude"),
                              ("solve a b --limit 2", "--all"), ("solve a b --split", "-w"),
                              ("solve a b --cost alphabet --moves swap", "change"), ("solve a1 b", "not a word"),
                              ("solve a b --list a,b2", "'b2'"), ("judge -w x", "does not take -w"),
                              ("export --json", "does not take"), ("batch -w -", "standard input"),
                              ("stats --length 3 --moves resize", "one graph"), ("explain a b --moves swap", "change")]:
            with self.subTest(line):
                self.refuses(*line.split(), naming=way_out)

    def test_echoed_input_is_escaped(self):
        self.refuses("solve", "a\x1b[2J\u202e", os.fsdecode(b"\xff"), naming=r"a\x1b[2J\u202e")
        self.refuses("solve", "a", "b", "-w", os.fsdecode(b"\xff\n"), naming=r"\xff\x0a")

    def test_json_escapes_controls(self):
        text = self.out("stress", "--cases", 1, "--json", "--", "printf", "a\x9b\u202eb", status=1)
        self.assertIn(r'"a\u009B\u202Eb"', text)

    def test_failed_writes(self):
        for line in ["solve cold warm", "words", "export --length 3", "--help"]:
            with open("/dev/full", "w") as full:
                done = subprocess.run([PROGRAM, *line.split()], stdout=full, stderr=subprocess.PIPE, text=True)
            self.assertEqual(done.returncode, 2)
            self.assertIn("cannot write the output: No space left", done.stderr)

    @plain_build_only
    def test_no_memory(self):
        words = self.write(["".join(word) for word in itertools.product("abcdefghij", repeat=6)])
        self.refuses("stats", "-w", words, naming="out of memory", mib=32)

    @plain_build_only
    def test_fewer_threads_work_where_memory_is_short(self):
        words = ["".join(word) for word in itertools.product("abcdefghij", repeat=5)]
        listed, pairs = self.write(words), self.write([f"{word} {word[::-1]}" for word in words[::300]], "pairs.txt")
        for command in (["stats"], ["batch", pairs], ["batch", pairs, "--ladders"]):
            alone = self.out(*command, "-w", listed, "--threads", 1, mib=120)
            self.assertEqual(self.out(*command, "-w", listed, "--threads", 64, mib=120), alone)
