"""judge and explain."""
import json
import random

from program import LIST, SAMPLE, ProgramTest

ARRAY = json.dumps(SAMPLE)
LADDERS = [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]]
LEETCODE_PAGE = f"""Example 1:

Input: beginWord = "hit", endWord = "cog", wordList = {ARRAY}
Output: 5
Explanation: One way is "hit" -> "hot" -> "dot" -> "dog" -> "cog", which is
5 words long.
Example 2:

Input: beginWord = "hit", endWord = "cog", wordList = ["hot"]
Output: 0

Constraints:

1 <= beginWord.length <= 10
wordList[i].length == beginWord.length
"""


class Judge(ProgramTest):
    def test_shapes(self):
        spreadsheet = ARRAY.replace('"', '""')
        for text, answers in [
            (f'입출력 예\nbegin\ttarget\twords\treturn\n"hit"\t"cog"\t{ARRAY}\t4\n"hit"\t"cog"\t["hot"]\t0', "4 0"),
            (f'| begin | target | words |\n|---|---|---|\n| "hit" | "cog" | {ARRAY} |', "4"),
            (f'note,return,words,target,begin\r\nok,4E+00,"{spreadsheet}",cog,hit\r\n', "4"),
            ("My cases\n\nhit cog [hot dot,\n dog, cog]\n4\nhit, hot, [hot]", "4 1"),
            ("\ufeff```\n‘hit’ “cog” [“hot”,\u00a0“dot”, “dog”, “cog”]\n```", "4"),
            (LEETCODE_PAGE, "5 0"),
            (f'Input\nbeginWord =\n"hit"\nendWord =\n"cog"\nwordList =\n{ARRAY}\nOutput\n9\nExpected\n5\n', "5"),
            (f'입력값 〉 "hit", "cog", {ARRAY}\n기댓값 〉 4\n', "4"),
            (f"print(solution('hit', 'cog', {SAMPLE}))  # 4\n", "4"),
            ('s.solution("hit", "hot", new String[]{"hot"}) == 1; // one step', "1"),
            (json.dumps([{"words": ["사랑"], "name": "a b", "target": "사랑", "begin": "사람"}] * 2, indent=1), "1 1"),
            ('startGene = "AACCGGTT", endGene = "AACCGGTA", bank = []\nOutput: -1', "-1"),
            ("1033 1733 [1733] 1\n1033\n1733\n[1033]\n", "1 0"),
            ("end and [\nend begin words list\nand]", "1"),
        ]:
            with self.subTest(text):
                self.assertEqual(self.out("judge", stdin=text).split(), answers.split())
        self.assertEqual(self.out("judge", self.write(f"hit cog {ARRAY}\r\n".encode("utf-16"))), "4\n")

    def test_bad_cases_name_their_line(self):
        for text, cause in [("", "no cases"), ('\n"hit" "cog" ["hot"', "line 2"), ('"hit" ["hot"]', "line 1"),
                            ("hit cog [hot]\nhit cog", "line 2"), ("hit cog hot dot\nhit cog [hot]", "line 1"),
                            ('"hit" "cog" ["don\'t"]', "don't"), ('"hit" "cog" ["hot dog"]', "hot dog"),
                            ('{"begin": "hit", "target": null, "words": []}', "null"), ("hit cog [[hot]]", "nested")]:
            with self.subTest(text):
                self.refuses("judge", stdin=text, naming=cause)

    def test_stated_answers(self):
        done = self.call("judge", stdin=f"hit cog {ARRAY} 5", status=1)
        self.assertEqual(done.stdout, "4\n")
        self.assertIn("stated answer is 5", done.stderr)
        case = f'beginWord = "hit", endWord = "cog", wordList = {ARRAY}\nOutput: '
        self.assertHas(self.ask("judge", stdin=case + json.dumps(LADDERS[::-1])), answer=LADDERS, ladder=LADDERS[0])
        self.call("judge", stdin=case + json.dumps(LADDERS[:1]), status=1)
        self.assertEqual(self.out("judge", "--as", "leetcode126", stdin="hit cog [hot] []"), "[]\n")

    def test_limits_and_spelling(self):
        done = self.call("judge", "--as", "programmers", "--json", stdin="Hit DOT [HOT, dot, hot]")
        self.assertHas(json.loads(done.stdout), answer=2, ladder=["Hit", "HOT", "DOT"])
        self.assertIn("outside the limits", done.stderr)
        self.assertEqual(self.call("judge", "--as", "programmers", stdin=f"hit cog {ARRAY}").stderr, "")

    def test_uva(self):
        self.assertEqual(self.out("judge", "--as", "uva429", stdin="2\n\nat\nit\n*\nat it\nat on\n\nab\n*\nab ab\n"),
                         "at it 1\nat on -1\n\nab ab 0\n")
        self.assertEqual(self.out("judge", "--as", "uva10150", stdin="at\nIt\nin\n\nat in\nut at\n"),
                         "at\nIt\nin\n\nNo solution.\n")
        self.refuses("judge", "--as", "uva429", stdin="at\nit\nat it\n", naming="line 3")


class Explain(ProgramTest):
    def test_look_ups(self):
        for method, tried in [("all-letters", 75), ("seen-letters", 5), ("buckets", 3)]:
            answer = self.ask("explain", "hit", "cog", *LIST, "--method", method)
            self.assertEqual(answer["expansions"][0], {"word": "hit", "level": 0, "tried": tried, "found": ["hot"]})
        answer = self.ask("explain", "hit", "hot", "--list", "hot,café", "--method", "all-letters")
        self.assertEqual(answer["expansions"][0]["tried"], 78)

    def test_text(self):
        self.assertIn("position 1: c d h l\n", self.out("explain", "hit", "cog", *LIST, "--method", "seen-letters"))
        self.assertRegex(self.out("explain", "hit", "cog", *LIST), "(?s)12 patterns.*_it h_t hi_")
        self.assertLess(len(self.out("explain", "black", "white").splitlines()), 90)

    def test_methods_agree_with_solve(self):
        rng = random.Random(1)
        for _ in range(40):
            letters = rng.choice(["abz", "aσς", "가나다", ["a", "é", "q\u0307"]])
            begin, target, *words = ["".join(rng.choices(letters, k=3)) for _ in range(16)]
            pairs = self.rows("batch", "--list", ",".join(words), stdin=f"{begin} {target}")
            for method in ["all-letters", "seen-letters", "buckets"]:
                answer = self.ask("explain", begin, target, "--list", ",".join(words), "--method", method,
                                  status=int(pairs[0]["steps"] is None))
                solved = self.ask("solve", begin, target, "--list", ",".join(words), status=int(not answer["ladder"]))
                self.assertEqual(answer["steps"], solved["steps"])
