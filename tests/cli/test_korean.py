"""Steps by jamo, and the Korean list. tests/unit checks the move itself against brute force."""
import shutil
import subprocess
import sys
import unittest

from program import ROOT, ProgramTest, plain_build_only

KOREAN = ("--builtin", "korean", "--moves", "jamo")
PACKAGE = ROOT / "node_modules/pd-korean-noun-list-for-wordles"
SYLLABLES = [chr(0xAC00 + number) for number in range(11172)]


class Move(ProgramTest):
    def test_each_part_is_one_step(self):
        listed = "--list=고,과,꼬,곩,곡,나,a,b,ㄱ"
        self.assertEqual(self.out("neighbors", "고", listed, "--moves", "jamo").split(), ["곡", "곩", "과", "꼬"])
        self.assertEqual(self.out("neighbors", "a", listed, "--moves", "jamo").split(), ["b", "ㄱ"])
        self.assertEqual(len(self.out("neighbors", "고", listed, "--moves", "jamo,change").split()), 8)

    def test_every_syllable_and_every_pair_of_300(self):
        self.assertHas(self.ask("stats", "-w", self.write(SYLLABLES), "--moves", "jamo"),
                       edges=11172 * (18 + 20 + 27) // 2, components=1)
        some = SYLLABLES[:300]  # ten vowels with every final, and one with twenty
        one = self.ask("stats", "-w", self.write(some), "--moves", "jamo")["edges"]
        pairs = self.write([first + second for first in some for second in some])
        for threads in (1, 4):
            self.assertHas(self.ask("stats", "-w", pairs, "--moves", "jamo", "--threads", threads), edges=600 * one)
        self.assertHas(self.ask("solve", "가가", "객객", "--count", "-w", pairs, "--moves", "jamo"), count="24")

    def test_hints_and_refusals_name_the_part(self):
        self.assertEqual(self.ask("hint", "이사", "인사", "--level", 3, *KOREAN),
                         {"steps": 1, "position": 1, "part": "final", "letter": "인"})
        self.assertHas(self.ask("hint", "이사", "인사", *KOREAN), part="absent")
        self.assertHas(self.ask("hint", "cold", "warm", "--level", 2, "--moves", "jamo"), position=3, part="absent")
        self.assertIn("2 parts: the initial of syllable 1, the final of syllable 1",
                      self.out("check", "이사", "신사", *KOREAN, status=1))
        dialogue = self.out("play", "이사", "신사", *KOREAN, stdin="/hint\n/hint\nㅇㅣㄴ사\n인사\n신사\n")
        self.assertRegex(dialogue, "change the (final|initial) of syllable 1\n'ㅇㅣㄴ사' has a jamo that is not part")
        self.assertIn("final none → ㄴ", self.on_terminal("solve", "이사", "인사", *KOREAN))

    def test_a_detour_counts_parts(self):
        request = ("generate", *KOREAN, "--pairs", "-", "--detour", 1)
        self.assertHas(self.ask(*request, stdin="의자 신사\n시설 실험\n", status=1), to="실험", steps=4)


class List(ProgramTest):
    def words(self, *options):
        return set(self.out("words", "--builtin", "korean", *options).split())

    @plain_build_only
    @unittest.skipUnless(PACKAGE.exists(), "needs the packages of package-lock.json")
    def test_the_script_makes_the_data(self):
        for file in [*(ROOT / "data").glob("derive*.py"), *(ROOT / "data").glob("korean-*.txt")]:
            shutil.copy(file, self.folder)
        subprocess.run([sys.executable, self.folder / "derive_korean.py", PACKAGE], check=True)
        self.assertTrue((self.folder / "korean.txt").read_bytes() == (ROOT / "data/korean.txt").read_bytes())

    def test_its_words(self):
        every, common = self.words(), self.words("--only-common")
        self.assertEqual({len(word) for word in every}, {1, 2, 3})
        self.assertEqual(every & {"병신", "씹", "깜둥이", "살인", "cat"}, {"살인"})
        self.assertEqual(common & {"살인", "소주", "사랑", "강아지", "꽃"}, {"사랑", "강아지", "꽃"})
        self.assertEqual(self.words("--lengths", "2"), {word for word in every if len(word) == 2})
        self.assertIn("on purpose", self.call("solve", "병실", "병신", *KOREAN, status=1).stderr)

    def test_the_default_move_stays(self):
        self.assertHas(self.ask("solve", "사람", "사과", "--builtin", "korean"), steps=1)

    def test_hangul_on_an_english_list(self):
        for request in (["solve", "사람", "사랑"], ["neighbors", "사람"], ["check", "사람", "사랑"], ["play", "사람", "사랑"],
                        ["fill", "사람", "__", "자랑"], ["generate", "--from", "사람", "--steps", 3], ["batch"]):
            notes = self.call(*request, stdin="사람 사랑\n", status=(0, 1)).stderr
            self.assertEqual(notes.count("--builtin korean"), 1, request)
        self.assertNotIn("--builtin", self.call("solve", "사람", "사랑", "--list", "자랑", status=1).stderr)

    def test_typos_go_by_keys(self):
        for typed, meant in [("사럼", "사람"), ("하눅", "한국"), ("ㅅㅏㄹㅏㅇ", "사랑"), ("학꾜", "학교"), ("도꺠비", "도깨비")]:
            notes = self.call("solve", meant, typed, *KOREAN, status=1).stderr
            self.assertIn(f"near it: {meant}", notes)

    def test_play_draws_two_syllables(self):
        game = self.ask("play", *KOREAN, "--seed", 1, status=1)
        self.assertEqual((len(game["from"]), game["par"]), (2, 4))

    def test_the_daily_puzzles(self):
        schedule = ROOT / "web/public/schedule-korean.tsv"
        self.assertGreater(len(self.rows("generate", *KOREAN, "--pairs", schedule)), 2 * 366)

    def test_advice_fits_korean_words(self):
        for ends, advice in [("cold warm", "is not Korean"), ("사람 사람들", "--moves jamo,resize"),
                             ("사람 개새끼", "on purpose")]:
            self.assertIn(advice, self.call("solve", *ends.split(), *KOREAN, status=1).stderr)
        self.assertNotIn("resize", self.call("solve", "사람", "ㅅㅏ랑", *KOREAN, status=1).stderr)
