"""batch, stats, longest and export."""
import random
import subprocess
from xml.etree import ElementTree

from program import LIST, PROGRAM, ProgramTest

WAYS = [((), {}), (("--threads", 1), {}), (("--threads", 3), {"WORDLADDER_NO_SIMD": "1"})]


class Batch(ProgramTest):
    def test_bars_stay_readable_beside_one_that_dwarfs_them(self):
        lonely = [chr(0x4E00 + i) * 2 for i in range(2000)]
        shown = self.on_terminal("stats", "-w", self.write([*lonely, "ab", "ac", "bc", "xy", "xz"]))
        self.assertEqual([(line.count("█"), "⋯" in line) for line in shown.splitlines()[-3:]],
                         [(42, True), (32, False), (8, False)])

    def test_lines(self):
        pairs = '\ufeffhit cog\r\n\n# note\n"HOT";"dog"\rhit,\tcat\nÉté été'
        self.assertEqual(self.out("batch", *LIST, stdin=pairs), "hit\tcog\t4\nhot\tdog\t2\nhit\tcat\t-1\nété\tété\t0\n")
        self.assertEqual(self.out("batch", *LIST, "--ladders", stdin="hit dot\nhut hot\nhit cat\n"),
                         "hit\tdot\t2\thit hot dot\nhut\thot\t1\thut hot\nhit\tcat\t-1\t\n")
        self.assertEqual(self.ask("batch", *LIST, stdin="hit cat"), {"from": "hit", "to": "cat", "steps": None})
        self.assertEqual(self.out("batch", *LIST), "")

    def test_bad_lines_do_not_stop_the_rest(self):
        done = self.call("batch", *LIST, stdin=f"hit\nhit hot\na b c\nh1t hot\n{'a' * 200000}\nhot dot\n", status=2)
        self.assertEqual(done.stdout, "hit\thot\t1\nhot\tdot\t1\n")
        self.assertEqual([line.split(":")[2] for line in done.stderr.splitlines()],
                         [" line 1", " line 3", " line 4", " line 5"])

    def test_bad_lines_are_shown_whole(self):
        self.refuses("batch", *LIST, stdin="co\0ld warm\n", naming=r"'co\x00ld'")
        self.refuses("batch", *LIST, stdin="a\u200fb\u061c c d\n", naming=r"a\u200fb\u061c")

    def test_an_endless_line(self):
        self.refuses("batch", *LIST, "/dev/zero", naming="line 1 goes on")

    def test_bad_lines_can_be_answered_in_turn(self):
        pairs = "hit hot\nbad\nhot dot\n"
        lines = self.out("batch", *LIST, "--answer-errors", stdin=pairs, status=2).splitlines()
        self.assertEqual([line[:15] for line in lines], ["hit\thot\t1", "# line 2: 'bad'", "hot\tdot\t1"])
        rows = self.rows("batch", *LIST, "--answer-errors", "--ladders", stdin=pairs, status=2)
        self.assertEqual([row.get("line") for row in rows], [None, 2, None])
        self.assertIn("not a pair", rows[1]["error"])

    def test_pairs_from_a_spreadsheet(self):
        for text in ["hit,hot,easy\n,,\n", "Our pairs,,\n\nno,to,from\n1,hot,hit\n", '{"from":"hit","to":"hot"}\n',
                     "2030-01-01  hit → hot  1 step  hit hot\n"]:
            self.assertEqual(self.out("batch", *LIST, stdin=text), "hit\thot\t1\n", text)
        titled = "Our pairs,\nfrom,to\nhit,hot\n"
        self.assertEqual(self.out("batch", *LIST, "--header", stdin=titled), "hit\thot\t1\n")
        self.refuses("batch", *LIST, stdin="easy,cold,warm\n", naming="line 1")
        self.assertIn("line 1: a quoted cell", self.call("batch", *LIST, stdin='hit,hot,"a\nb,c\n', status=2).stderr)

    def test_two_words_below_the_top_are_a_pair(self):
        pairs = 'hit hot\nHOT;Dot\n"dot"\t"dog"\n2030-01-01,start,end\n#dog cog\nfrom,to\n시작 → 끝\ndog,cog,\n'
        self.assertEqual([line.split("\t")[:2] for line in self.out("batch", *LIST, stdin=pairs).splitlines()],
                         [["hit", "hot"], ["hot", "dot"], ["dot", "dog"], ["start", "end"], ["from", "to"],
                          ["시작", "끝"], ["dog", "cog"]])

    def test_a_dated_row_is_no_header(self):
        for first, second in [("source", "target"), ("from", "to")]:
            pairs = f"2030-01-01,{first},{second}\n2030-01-02,hit,hot\n2030-01-03,{second},{first}\n"
            done = self.call("batch", *LIST, stdin=pairs)
            self.assertEqual(done.stdout, f"{first}\t{second}\t-1\nhit\thot\t1\n{second}\t{first}\t-1\n")
            self.assertNotIn("header", done.stderr)
        for day in ["1/2/2030", "2030. 1. 2.", "2030-01-02 00:00:00", "2-Jan", "1월 2일"]:
            for pairs in [f"2030 puzzles,from,to\n{day},stop,start\n{day},hit,hot\n",
                          f"| date | from | to |\n|-|-|-|\n| {day} | stop | start |\n| {day} | hit | hot |\n"]:
                self.assertEqual(self.out("batch", *LIST, stdin=pairs), "stop\tstart\t-1\nhit\thot\t1\n", pairs)

    def test_header(self):
        pairs = "# ours\nFrom,To\nhit,hot\n"
        done = self.call("batch", *LIST, stdin=pairs)
        self.assertEqual((len(done.stdout.splitlines()), "--header" in done.stderr), (2, True))
        self.assertEqual(self.out("batch", *LIST, "--header", stdin=pairs), "hit\thot\t1\n")
        self.assertHas(self.ask("generate", *LIST, "--pairs", "-", "--header", stdin="a b c\nhot dog\n"), steps=2)

    def test_a_waiting_writer_is_answered(self):
        with subprocess.Popen([PROGRAM, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as child:
            for question, answer in [(b"a i\n", b"a\ti\t1\n"), (b"cold warm\r\nhe", b"cold\twarm\t4\n"),
                                     (b"ad head\n", b"head\thead\t0\n")]:
                child.stdin.write(question)
                self.assertEqual(child.stdout.readline(), answer)

    def test_every_way_agrees(self):
        rng, words = random.Random(1), self.out("words", "--length", 4).split() + ["zzzz", "cxld"]
        pairs = self.write([" ".join(rng.sample(words, 2)) for _ in range(6000)])
        with_ladders = [line.rsplit("\t", 1)[0] for line in self.out("batch", pairs, "--ladders").splitlines()]
        for options, env in WAYS:
            self.assertEqual(self.out("batch", pairs, *options, env=env).splitlines(), with_ladders)


class WholeGraph(ProgramTest):
    WORDS = ("--list", "hot,dot,dog,lot,log,cog,zzz,do,go")

    def test_stats(self):
        answer = self.ask("stats", *self.WORDS)
        self.assertHas(answer, words=9, edges=9, components=3, isolated=1, largest_component=6)
        self.assertEqual(answer["by_length"][0], {"length": 2, "words": 2, "edges": 1, "components": 1,
                                                  "isolated": 0, "largest_component": 2})
        (whole,) = self.ask("stats", *self.WORDS, "--moves", "change,resize")["by_length"]
        self.assertHas(whole, length="absent", edges=11, components=2)
        self.assertIn("3\t7\t8\t2\t1\t6\n", self.out("stats", *self.WORDS))
        self.assertIn("█", self.on_terminal("stats", *self.WORDS))
        self.call("stats", *self.WORDS, "--length", 7, status=1)

    def test_longest(self):
        self.assertEqual(self.out("longest", *self.WORDS), "2\t1\tdo go\n3\t3\tcog dog dot hot\n")
        self.assertHas(self.ask("longest", *self.WORDS, "--moves", "resize"), length="absent", steps=2)
        self.assertEqual(len({self.out("longest", *options, env=env) for options, env in WAYS}), 1)

    def test_graphml(self):
        listed = self.write("gö 2.5\ngo 7\nzz 1\n")
        graph = ElementTree.fromstring(self.out("export", "--format", "graphml", "-w", listed,
                                                "--common", self.write("go", "common.txt")))
        self.assertEqual({node.get("id"): [data.text for data in node] for node in graph.findall(".//{*}node")},
                         {"go": ["go", "7", "true"], "gö": ["gö", "2.5", "false"], "zz": ["zz", "1", "false"]})
        self.assertEqual([edge.attrib for edge in graph.findall(".//{*}edge")], [{"source": "go", "target": "gö"}])

    def test_export(self):
        self.assertEqual(self.out("export", "--list", "go,do,da,zz"), "da\tdo\ndo\tgo\n")
        self.assertEqual(self.out("export", "--format", "dot", "--list", "go,do,node"),
                         'graph words {\n  "do";\n  "go";\n  "node";\n  "do" -- "go";\n}\n')
