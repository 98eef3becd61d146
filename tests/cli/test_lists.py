"""Files, encodings, filters and limits. The layouts themselves are tested in the library."""
import gzip
import subprocess

from program import PROGRAM, SAMPLE, ProgramTest, plain_build_only

LINES = "".join(f"{word}\n" for word in SAMPLE)


class Lists(ProgramTest):
    def words(self, content, *options):
        return self.out("words", "-w", self.write(content), *options).split()

    def test_containers_and_encodings(self):
        for content in [gzip.compress(LINES[:9].encode()) + gzip.compress(LINES[9:].encode()) + bytes(9),
                        LINES.encode("utf-16"), b"\xfe\xff" + LINES.encode("utf-16-be"), LINES.encode("utf-32"),
                        gzip.compress(LINES.encode("utf-16"))]:
            self.assertEqual(self.words(content), sorted(SAMPLE))
        self.assertEqual(self.words("똠방\n".encode("cp949") * 40000, "--encoding", "EUC-KR"), ["똠방"])
        self.assertEqual(self.words("Café\n".encode("latin1"), "--encoding", "latin1"), ["café"])
        self.assertEqual(self.words("Кот\n".encode("cp1251"), "--encoding", "CP1251//"), ["кот"])
        self.refuses("words", "-w", self.write("cat"), "--encoding", "CP1251//IGNORE", naming="does not know")

    def test_bad_files_name_cause_and_way_out(self):
        for content, cause in [(b"hot\ncaf\xe9\n", "line 2 is not UTF-8; name its encoding with --encoding"),
                               (LINES.encode("utf-16-le"), "UTF-16LE"), (LINES.encode("utf-16")[:-1], "line 6"),
                               (b"hot\n" * 50000 + b"\0", "binary file (line 50001"),
                               (gzip.compress(LINES.encode())[:-1], "truncated"),
                               (gzip.compress(LINES.encode()) + b"more", "damaged"),
                               ("HOT very warm\nDOT a spot\n", "--column N")]:
            for command in [("words",), ("solve", "cold", "warm")]:
                self.refuses(*command, "-w", self.write(content), naming=cause)
        self.refuses("words", "-w", self.folder, naming="folder")
        self.refuses("words", "-w", self.write(LINES), "--encoding", "klingon", naming="klingon")

    def test_a_wrong_encoding_is_pointed_out(self):
        done = self.call("solve", "hit", "hot", "-w", self.write("hot\ncafé\n"), "--encoding", "latin1")
        self.assertIn("seems to be UTF-8", done.stderr)

    def test_a_database_is_named(self):
        self.refuses("words", "-w", self.write(b"SQLite format 3\0\x10\0"), naming="SQLite")

    def test_a_point_that_may_group_thousands_is_noted(self):
        table = "word;count\ncat;1.200\ncot;950\n"
        self.assertIn('"1.200" (line 2) as a fraction', self.call("words", "-w", self.write(table)).stderr)
        self.assertNotIn("fraction", self.call("words", "-w", self.write(table + "dot;1.5\n")).stderr)

    def test_merging_and_filters(self):
        self.assertEqual(self.out("words", "-w", "-", "-w", self.write(["dot"]), "--list", "cog", stdin="hot"),
                         "cog\ndot\nhot\n")
        common = self.write(["lot", "café"], "common.txt")
        self.assertEqual(self.words(LINES, "--common", common, "--only-common"), ["café", "lot"])
        self.assertEqual(self.words(LINES, "--exclude", common, "--avoid", "HOT", "--top", 2), ["dog", "dot"])
        self.assertEqual(self.words("1,lot\n2,café\n3,cat\n".encode("latin1"), "--column", 2, "--encoding", "latin1",
                                    "--exclude", common), ["cat"])
        self.assertEqual(self.words(LINES, "--exclude", self.write("", "none.txt")), sorted(SAMPLE))
        self.refuses("words", "--exclude", self.write("it's", "junk.txt"), naming="no words")
        self.call("words", "-w", common, "--length", 9, status=1)

    def test_words_accounts_for_what_is_missing(self):
        done = self.call("words", "-w", self.write("My list\n# note\nhot\nRome\ndog's\n42\ndot\n" + "a" * 300),
                         "--lowercase-only", "--avoid", "dot")
        self.assertEqual(done.stdout, "hot\n")
        for part in ['"My list" (line 1)', '"# note" (line 2)', '--lowercase-only: "Rome" (line 4)',
                     '"dog\'s" (line 5)', '"42" (line 6)', '--avoid: "dot"', "256 letters"]:
            self.assertIn(part, done.stderr)

    def test_names_are_noted(self):
        words = self.write(["Hot", "dot", "dog", "Paris"] + ["horse"] * 30000)
        self.assertIn("hot only with a capital", self.call("solve", "hit", "dog", "-w", words).stderr)
        self.assertEqual(self.call("solve", "dot", "dog", "-w", words).stderr, "")
        self.assertEqual(self.call("solve", "hit", "dog", "-w", self.write(LINES.upper())).stderr, "")

    @plain_build_only
    def test_limits(self):
        distinct = b"".join(b"%08d\n" % number for number in range(1 << 19))
        for content in [gzip.compress(b"hot\ndot\n" * (1 << 21)) * 65, gzip.compress(distinct, 1) * 230,
                        gzip.compress(b"[") + gzip.compress(b'"hot", ' * (1 << 21)) * 80]:
            self.refuses("words", "-w", self.write(content), naming="1 GiB", mib=512)
        with open(self.write("hot\n"), "ab") as sparse:
            sparse.truncate((1 << 30) + 1)
        self.refuses("words", "-w", sparse.name, naming="1 GiB", mib=512)

    @plain_build_only
    def test_an_endless_line(self):
        script = 'ulimit -v 524288; tr "\\0" a < /dev/zero | "$0" words -w -'
        done = subprocess.run(["bash", "-c", script, PROGRAM], capture_output=True, text=True)
        self.assertEqual(done.returncode, 2)
        self.assertIn("1 GiB", done.stderr)
