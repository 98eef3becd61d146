"""Answers, options and errors."""
import gzip
import io
import itertools
import os
import pickle
import random
import subprocess
import unittest

import networkx
import wordladder
from support import SAMPLE, PackageTest, diamonds, pins
from wordladder import Check, Collection, Graph, Hint, Stats

ENGLISH = Graph()


class Answers(PackageTest):
    def test_exercise(self):
        for words in (SAMPLE, set(SAMPLE), iter(SAMPLE), dict.fromkeys(SAMPLE), map(str.upper, SAMPLE)):
            self.assertEqual(wordladder.min_steps("hit", "cog", words), 4)
        self.assertIsNone(wordladder.min_steps("hit", "cog", []))
        self.assertEqual(wordladder.min_steps(begin="hit", target="hit", words=[]), 0)

    def test_against_networkx(self):
        chance = random.Random(1)
        words = chance.sample(pins(4, "abcde"), 150)
        theirs = networkx.Graph((a, b) for a, b in itertools.combinations(words, 2) if sum(map(str.__ne__, a, b)) == 1)
        theirs.add_nodes_from(words)
        graph = Graph(words)
        self.assertEqual(networkx.to_dict_of_dicts(graph.to_networkx()), networkx.to_dict_of_dicts(theirs))
        self.assertEqual(list(graph), sorted(words))
        distances = dict(networkx.shortest_path_length(theirs))
        pairs = list(itertools.product(words, repeat=2))
        self.assertEqual(graph.many(iter(pairs)), [distances[a].get(b) for a, b in pairs])
        self.assertEqual(len(graph.longest()) - 1, max(max(each.values()) for each in distances.values()))
        parts = list(map(len, networkx.connected_components(theirs)))
        self.assertEqual(graph.stats(), Stats(150, theirs.number_of_edges(), len(parts), parts.count(1), max(parts)))
        for a, b in chance.sample(pairs, 200):
            ladders = sorted(networkx.all_shortest_paths(theirs, a, b)) if b in distances[a] else []
            self.assertEqual((list(graph.ladders(a, b)), graph.count(a, b)), (ladders, len(ladders)))
            self.assertEqual((graph.solve(a, b), graph.steps(a, b)), (min(ladders, default=None), distances[a].get(b)))
            self.assertEqual((graph.neighbors(a), graph.distances(a)), (sorted(theirs[a]), distances[a]))

    def test_corrections_and_alternatives(self):
        self.assertEqual([ENGLISH.corrections(typo)[0] for typo in ("whte", "WAMR")], ["white", "warm"])
        self.assertEqual(ENGLISH.alternatives("black", "ocean")[0], ("black", "clean"))
        self.assertRaises(ValueError, ENGLISH.corrections, "cold", "w rm")
        self.assertRaises(TypeError, ENGLISH.corrections, None)

    def test_counts_of_any_size_and_lazy_ladders(self):
        words = diamonds(15000)
        graph = Graph(words)
        self.assertTrue(graph.count(words[0], words[-1]) == 2**15000)
        self.assertEqual(len(next(graph.ladders(words[0], words[-1]))), 30001)

    def test_keywords_of_a_search(self):
        graph = Graph(SAMPLE)
        self.assertEqual(graph.solve("hit", "cog", via="lot"), "hit hot lot log cog".split())
        self.assertIsNone(graph.solve("hit", "cot"))
        self.assertEqual([ask("hit", "cot", any_target=True) for ask in (graph.steps, graph.count)], [2, 1])
        self.assertEqual(Graph(pins(2)).solve("00", "09", cost="alphabet"), ["00", "09"])

    def test_puzzles(self):
        self.assertEqual(ENGLISH.fill(["cold", None, "c__d", "____", "warm"]), "cold cord card ward warm".split())
        self.assertIsNone(ENGLISH.fill(iter(["cold", None, "warm"])))
        self.assertEqual(ENGLISH.check(ENGLISH.solve("cold", "warm")), Check(True, None, None, 4))
        self.assertFalse(ENGLISH.check(["cold", "colq"]))
        self.assertEqual([ENGLISH.hint("cold", "warm", level) for level in (1, 4)],
                         [Hint(4, None, None, None), Hint(4, 2, "r", "cord")])
        week = ENGLISH.generate(steps=[4, range(5, 7)], begin="cold", number=4, seed=3, detour=1)
        self.assertEqual([(each.begin, each.steps > 4) for each in week], [("cold", False), ("cold", True)] * 2)
        ends = ["cold", "warm", "cat"]
        (only,) = ENGLISH.generate(steps=4, ends=ends, number=9)
        self.assertEqual(({only.begin, only.target}, only.count), ({"cold", "warm"}, ENGLISH.count("cold", "warm")))
        self.assertEqual(ENGLISH.generate(steps=4, ends=ends, skip=[("warm", "cold")]), [])

    @unittest.skipUnless(os.environ.get("WORDLADDER"), "needs the program")
    def test_a_seed_gives_the_puzzles_of_the_program(self):
        command = [os.environ["WORDLADDER"], *"generate --length 4 --steps 5 -n 9 --seed 7".split()]
        lines = subprocess.check_output(command, text=True, env={}).splitlines()
        self.assertEqual([line.split("\t")[:2] for line in lines if line[0] != "#"],
                         [[each.begin, each.target] for each in ENGLISH.generate(length=4, steps=5, number=9, seed=7)])

    def test_earlier_puzzles_can_be_skipped(self):
        graph = Graph(SAMPLE)
        self.assertEqual(graph.generate(steps=2, skip=graph.generate(steps=2, number=99)), [])

    def test_ladder_in_a_notebook(self):
        ladder = Graph(["사람", "사유"]).solve("사람", "사유")
        self.assertIn("사<b><u>유</u></b>", ladder._repr_html_())
        self.assertIn("ho<b><u>s</u></b>t", Graph(["host"], moves="resize").solve("hot", "host")._repr_html_())
        ladder.append("<script>")
        self.assertIn("&lt;script&gt;", ladder._repr_html_())


class Lists(PackageTest):
    def test_options(self):
        for options, words in [({"lengths": 3}, "año cat dog"), ({"lengths": range(4, 6)}, "paris"),
                               ({"lowercase_only": True, "exclude": iter(["dog"])}, "año cat"),
                               ({"common": ["cow"], "only_common": True}, "cow"), ({"top": 1}, "dog paris"),
                               ({"exclude": str(self.write("cat\ndog\n")), "ignore_accents": True}, "ano paris"),
                               ({"lengths": 3, "ignore_accents": True, "keep_letters": "ñ"}, "año cat dog")]:
            self.assertEqual(Graph({"cat": 1, "dog": 5.5, "Paris": 2, "año": 0}, **options).words(), words.split())
        self.assertEqual(Graph(["act", "cat", "cart"], moves=["anagram", "resize"]).steps("act", "cart"), 2)
        self.assertEqual(("cafe" in ENGLISH, "cafe" in Graph(builtin="game", lengths=4)), (False, True))
        self.assertEqual([each in ENGLISH for each in ("COLD", "co1d", 4, "\ud800", "cold\0")], [True] + [False] * 4)
        self.assertEqual(dict(Graph({"cat": 3, "dog": 0}, common=["dog"]).to_networkx(3).nodes(data=True)),
                         {"cat": {"weight": 3, "common": False}, "dog": {"weight": 0, "common": True}})

    def test_files(self):
        self.assertEqual(Graph(self.write(gzip.compress(b"hot\ndot\n"))).words(), ["dot", "hot"])
        old = self.write("café\n".encode("cp1252"))
        self.assertRaisesRegex(ValueError, "list.txt: .*encoding=", Graph.from_file, old)
        self.assertEqual(Graph.from_file(bytes(old), encoding="cp1252").words(), ["café"])
        code = self.write('ANSWERS = ["hot", "dot"]\nGUESSES = ["cog", "dog", "log"]\n')
        with self.assertWarnsRegex(UserWarning, r"ANSWERS \(2\), GUESSES \(3\)"):
            self.assertEqual(len(Graph(code)), 5)
        picked = Graph(code, keys="ANSWERS")
        self.assertEqual(picked.collections, (Collection("ANSWERS", 2, True), Collection("GUESSES", 3, False)))
        self.assertRaisesRegex(ValueError, "no collection of that name.*keys=", Graph, code, keys=["OTHERS"])

    def test_doubtful_readings_are_warned_of(self):
        for text, warning in [("cat\ncot\ndot\nhat\nbat\ndog *\ngray / grey\n", "split=True"),
                              ("word;count\ncat;1.200\ncot;950\n", "1.200 as a fraction")]:
            with self.assertWarnsRegex(UserWarning, warning):
                Graph(self.write(text))

    def test_pythons_name_for_a_byte_order_mark(self):
        self.assertEqual(Graph(self.write("\ufeffhöt\n".encode()), encoding="utf-8-sig").words(), ["höt"])

    def test_encodings_have_pythons_names_too(self):
        for name in ["utf_8", "utf_8_sig", "euc_kr", "ks_c_5601", "utf_16_le", "CP949"]:
            with self.subTest(name):
                self.assertEqual(Graph(self.write("사람\n".encode(name)), encoding=name).words(), ["사람"])

    def test_errors_name_the_cause(self):
        graph, resizing = Graph(SAMPLE), Graph(SAMPLE, moves="change,resize")
        for error, naming, call in [
            (ValueError, "'h1t' is not a word", lambda: wordladder.min_steps("hit", "cog", ["hot", "h1t"])),
            (ValueError, "'' is not a word", lambda: wordladder.min_steps("hit", "", SAMPLE)),
            (ValueError, "'c-g'", lambda: graph.ladders("hit", "c-g")),
            (ValueError, "'c-g'", lambda: graph.fill(["h_t", "c-g"])),
            (ValueError, "at most 256", lambda: graph.steps("a" * 257, "cog")),
            (ValueError, "not a word", lambda: graph.steps("hit\0x", "cog")),
            (ValueError, r"'hot\\n' is not a word", lambda: Graph(["hot\n"])),
            (ValueError, "two words", lambda: graph.many([("hit", "hot", "cog"), ("dog",)])),
            (ValueError, "at least one word", lambda: graph.check([])),
            (ValueError, "rungs", lambda: graph.fill([None] * 65)),
            (ValueError, "weight of 'hot'", lambda: Graph({"hot": -1})),
            (ValueError, "'jump'", lambda: Graph(SAMPLE, moves="jump")),
            (ValueError, "iconv", lambda: Graph(SAMPLE, encoding="klingon")),
            (ValueError, "builtin", lambda: Graph(SAMPLE, builtin="game")),
            (ValueError, "leave out length", lambda: resizing.stats(3)),
            (ValueError, "moves='change'", lambda: resizing.hint("hit", "cog", 2)),
            (ValueError, "steps takes a whole number from 1", lambda: graph.generate(steps=0)),
            (ValueError, "3 letters", lambda: graph.generate(steps=2, length=4, begin="hot")),
            (ValueError, r"pairs\[999\]: 'c g'", lambda: graph.many([("hit", "cog")] * 999 + [("hit", "c g")])),
            (ValueError, r"skip\[0\]: 'c g'", lambda: graph.generate(steps=2, skip=[("hit", "c g")])),
            (TypeError, r"pairs\[1\]: a word must be a str", lambda: graph.many([("hit", "cog"), ("hit", 5)])),
            (TypeError, r"pairs\[1\]: expected a pair", lambda: graph.many([("hit", "cog"), None])),
            (TypeError, "each of moves must be a str", lambda: Graph(SAMPLE, moves=[1])),
            (TypeError, "moves must be a str or several", lambda: Graph(SAMPLE, moves=1)),
            (TypeError, "only_common must be True or False", lambda: Graph(SAMPLE, only_common="no")),
            (TypeError, "common must be words or a path", lambda: Graph(SAMPLE, common=5)),
            (TypeError, "pairs must be a collection", lambda: graph.many(5)),
            (TypeError, "skip must be a collection", lambda: graph.generate(steps=2, skip=None)),
            (TypeError, "steps must be a whole number", lambda: graph.generate(steps=b"4")),
            (TypeError, "not 1", lambda: graph.solve(1, 2)),
            (TypeError, "not b'hot'", lambda: Graph([b"hot"])),
            (TypeError, "from_file", lambda: Graph("words.txt")),
            (TypeError, "open file", lambda: Graph(io.StringIO("hot\n"))),
            (TypeError, "pickled", lambda: pickle.dumps(graph)),
            (TypeError, "one string", lambda: wordladder.min_steps("a", "b", "ab")),
            (TypeError, "a pair of words", lambda: graph.many(["ab", "cd"])),
            (TypeError, "weight", lambda: Graph({"hot": "warm"})),
            (TypeError, "whole number", lambda: graph.stats(3.0)),
            (FileNotFoundError, "missing", lambda: Graph.from_file(self.folder / "missing")),
            (IsADirectoryError, "directory", lambda: Graph(SAMPLE, exclude=self.folder)),
        ]:
            with self.subTest(naming):
                self.assertRaisesRegex(error, naming, call)
