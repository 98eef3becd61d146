"""The ways in which students paste a case."""
import json

from program import ProgramTest

ITEMS = '"hot", "dot", "dog", "cog"'
LIST = f"[{ITEMS}]"
ROW = f'"hit", "cog", {LIST}'
NAMED = f'beginWord = "hit", endWord = "cog", wordList = {LIST}'
ALL = '[["hit","hot","dot","dog","cog"]]'
GENES = '"AAAAAAAA"\n"AAAAAACC"\n["AAAAAACC"]\n'

# Each with its answers. 4 is Programmers' and 5 is LeetCode's.
SITES = [
    (f'테스트 1\n입력값 〉\t{ROW}\n기댓값 〉\t4\n실행 결과 〉\t실행한 결괏값 3이 기댓값 4과 다릅니다.\n출력 〉\t디버그\n'
     '테스트 2\n입력값 〉\t"hit", "cog", ["hot"]\n기댓값 〉\t0\n실행 결과 〉\t테스트를 통과하였습니다.\n'
     '테스트 결과 (~˘▾˘)~\n2개 중 1개 성공', "4 0"),
    (f'단어 변환\n문제 설명\n예를 들어 begin이 "hit", target가 "cog", words가 {LIST}라면 "hit" -> "hot" -> "dot" -> "dog" -> '
     f'"cog"와 같이 4단계를 거쳐 변환할 수 있습니다.\n제한 사항\n입출력 예\nbegin\ttarget\twords\treturn\n"hit"\t"cog"\t{LIST}\t4\n'
     '입출력 예 설명\n예제 #1\n문제에 나온 예와 같습니다.\n예제 #2\ntarget인 "cog"는 words 안에 없기 때문에 변환할 수 없습니다.', "4 4"),
    (f'Wrong Answer\nRuntime: 0 ms\nCase 1\nCase 2\nInput\nbeginWord =\n"hit"\nendWord =\n"cog"\nwordList =\n{LIST}\n'
     "Use Testcase\nStdout\nhere\nOutput\n4\nExpected\n5\n", "5"),
    (f'Your input\n"hit"\n"cog"\n{LIST}\nOutput\n4\nExpected\n5\n', "5"),
    (f"Input: {ROW}\nExpected Output: 5\nYour Output: 4", "5"),
    (f"Input: {NAMED}\nExpected: 5\nOutput: null", "5"),
    (f"输入：{ROW}\n输出：5\n解释：一个最短转换序列是", "5"),
    (f'Last Executed Input\n{NAMED}\nOutput\n[]\nExpected\n{ALL}', ALL),
    (f'Example 1: Input: {NAMED} Output: 5 Explanation: One is "hit" -> "hot" -> "dot", so 5. '
     f'Example 2: Input: {NAMED}', "5 5"),
    (f'as a list of the words [beginWord, s1, s2, ..., sk].\nInput: {NAMED}\nOutput: {ALL}\nExplanation: There is 1:\n'
     '"hit" -> "hot" -> "dot" -> "dog" -> "cog"\nConstraints:\n1 <= beginWord.length <= 5\nbeginWord != endWord\n'
     "wordList[i].length == beginWord.length\nbeginWord, endWord, and wordList[i] consist of lowercase letters.", ALL),
    ('Input: start = "AAAAAAAA", end = "AAAAAAAC", bank = ["AAAAAAAC"]\nOutput: 1\nConstraints:\n'
     "startGene, endGene, and bank[i] consist of only the characters ['A', 'C', 'G', 'T'].", "1"),
    (f'Input: {NAMED}\nExplanation: the ladder is ["hit", "hot"] and so on\nConstraints:\nhit hot [hot]', "5 1"),
    (f'"hit"\n"cog"\n{LIST}\n"hit"\n"hot"\n{LIST}\n', "4 1"),
    (GENES, "-1"),
    (f"Input\n{NAMED}\nStdout\n['hot', 'dot']\nhit hot\nOutput\n4\nExpected\n5", "5"),
    (f"입력값 〉 {ROW}\n기댓값 〉 4\n출력 〉 deque([('hot', 1)])\nhit hot\n테스트 2\n입력값 〉 {ROW}\n출력 〉 ['hot']\n\n{ROW}", "4 4 4"),
]
MARKUP = [
    ("<table><thead><tr>\n<th>begin</th>\n<th>target</th>\n<th>words</th>\n<th>return</th>\n</tr></thead>\n"
     f'<tr class="odd">\n<td>"hit"</td>\n<td>"cog"</td>\n<td>{LIST}</td>\n<td>4</td>\n</tr>', "4"),
    (f"<pre><strong>Input:</strong> {NAMED}<br>\n<strong>Output:</strong>&nbsp;5</pre>".replace('"', "&quot;"), "5"),
    (f"### Example 1\n> **Input:** `{NAMED}`\n> **Output:** `5`\n\nSee [the site](https://example.org/a).", "5"),
    (f"[프로그래머스] 단어 변환 (Python)\n- begin: `hit`\n- target: `cog`\n- words: `{LIST}`\n- return: 4", "4"),
    (f"1. {ROW} -> 4\n2. hit hot [hot] => 1\nCase 3: hit cog [hot]", "4 1 0"),
    ("단어 변환\nCase 1: hit\nhot\n[hot]\n테스트 2 hit;cog;[hot]", "1 0"),
    (f"# {ROW}", "4"),
    (f"/*\n * Input: {NAMED}\n * Output: 5\n */", "5"),
    (f"// Input: {NAMED}\n// Output: 5\n", "5"),
    (f"# Testcase Example:  '\"hit\"\\n\"cog\"\\n{LIST}'", "4"),
]
CODE = [
    (f"print(Solution().ladderLength({ROW}))", "5"),
    (f"assert ladder_length(begin_word='hit', end_word='cog', word_list={LIST}) == 5", "5"),
    (f'self.assertEqual(solution({ROW}), 4)\nassertEquals(0, solution("hit", "cog", []));', "4 0"),
    (f"expect(findLadders({ROW})).toEqual({ALL});", ALL),
    (f'begin: str = "hit"\ntarget: str = "cog"\nwords: List[str] = {LIST}\nanswer = solution(begin, target, words)',
     "4"),
    (f'words = {LIST}\nprint(solution("hit", "cog", words))', "4"),
    (f'a = "hit"\nb = "cog"\nc = ({ITEMS})\nprint(s.ladderLength(a, b, c))', "5"),
    (f'begin, target, words = {ROW}', "4"),
    (f'beginWord, endWord = "hit", "cog"\nwordList = {LIST}\nbegin, target := "hit", "hot"\nwords := {LIST}', "5 1"),
    ('words = ["hot", "dot", "dog"]\nwords.append("cog")\nprint(solution("hit", "cog", words))', "4"),
    ('List<String> list = new ArrayList<>();\nlist.add("hot"); list.add("dot");\nladderLength("hit", "dot", list);',
     "3"),
    (f'words = {{{ITEMS}}};\nprintf("%d", solution("hit", "cog", words));\nsolution("hit", "dot", words);', "4 2"),
    (f'Assert.AreEqual(5, LadderLength("hit", "cog", new List<string>() {{ {ITEMS} }}));', "5"),
    (f'String a = "hit"; String b = "cog";\nList<String> c = new ArrayList<>(Arrays.asList({ITEMS}));', "4"),
    (f'int n = new Solution().solution(\n    "hit",\n    "cog",\n    new String[] {{{ITEMS}}}\n);', "4"),
    (f'int main() {{\n  string beginWord = "hit", endWord = "cog";\n  vector<string> wordList{{{ITEMS}}};\n}}', "5"),
    (f'printf("%d", solution("hit", "cog", (const char *[]){{{ITEMS}}}, 9));', "4"),
    (f'char *begin = "hit", *target = "cog", *words[4] = {{{ITEMS}}};', "4"),
    (f'println(Solution().solution("hit", "cog", arrayOf({ITEMS})))', "4"),
    (f'let begin = "hit"\nlet target = "cog"\nlet words: [String] = {LIST}', "4"),
    (f'fmt.Println(ladderLength("hit", "cog", []string{{{ITEMS}}}))', "5"),
    (f'tests := []test{{\n  {{"hit", "cog", []string{{{ITEMS}}}, 4}},\n  {{"hit", "hot", []string{{"hot"}}, 1}},\n}}',
     "4 1"),
    ('ladder_length("hit".to_string(), String::from("hot"), vec!["hot".to_string(), String::from("dot")])', "2"),
    (f'LadderLength("hit", "cog", new List<string> {{ {ITEMS} }})', "5"),
    (f'cases = [\n    ("simple", {ROW}, 4),\n    ("none", "hit", "cog", [], 0),\n]', "4 0"),
    ('"hit", "cog", [\n  "hot", // first\n  "dot", "dog", "cog",\n]', "4"),
    (f"def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:\n    pass\n{ROW}", "5"),
]
JSON = [
    (f"[[{ROW}, 4], [{ROW}]]", "4 4"),
    (f'{{"ladder": ["hit", "hot"], "expected": 5, "begin": "hit", "target": "cog", "words": {LIST},'
     ' "judge": "leetcode127"}', "5"),
    (f'{{"cases": [{{"input": {{"beginWord": "hit", "endWord": "cog", "wordList": {LIST}}}, "output": 5}}],\n'
     f' "more": [{{"input": [{ROW}], "expected": 4}}]}}', "5 4"),
    (json.dumps({"begin": "사람", "target": "사랑", "words": ["사랑"], "earlier": [{"begin": "a"}]}), "1"),
]

REFUSED = [
    (f"{ROW}\n\"hit\", \"cog\"\n", "line 2"), (f"hit cog\n{ROW}", "line 1"), (f"{ROW}\nhit\ncog\n", "line 2"),
    (f"{ROW}\n{LIST}", "line 2"), (f"{ROW}\nWrong Answer\n{LIST}", "line 3"),
    (f"{ROW}\nthe words are {LIST}", "line 2"),
    (f'{ROW}\nsolution("hit", "cog", words)', "line 2"), (f'{ROW}\nbegin = "hit", words = {LIST}', "line 2"),
    (f"{ROW}\n[{ITEMS}\n{ROW}", "line 2"), (f'{ROW}\n"hit", "cog", {{{ITEMS}', "line 2"),
    (f'{ROW}\nsolution("hit", "cog", "hot dot".split())', "line 2"), ("사람 사랑 [사랑]\n사람 자유", "line 2"),
    ('"hit", "cog", ["hot", ..., "cog"]', "'...'"), (f"Output: 4\n{ROW}", "line 1"), ("Just some prose.", "no cases"),
    (f'target, begin = "cog", "hit"\nwords = {LIST}', "line 1"),
]


class Pastes(ProgramTest):
    def test_answers(self):
        for text, answers in SITES + MARKUP + CODE + JSON:
            with self.subTest(text):
                self.assertEqual(self.out("judge", stdin=text).split(), answers.split())

    def test_half_a_case_is_refused(self):
        for text, cause in REFUSED:
            with self.subTest(text):
                self.refuses("judge", stdin=text, naming=cause)

    def test_stated_answers_are_found(self):
        for text in [f"<td>{ROW}</td>\n<td>9</td>", f"solution({ROW}) == 9", f"expect(solution({ROW})).toBe(9)",
                     f"{ROW}\nOutput: 4\nExpected: 9", f"{ROW}\n기댓값 〉 9", f"[{ROW}, 9]", f"{ROW} -> 9"]:
            with self.subTest(text):
                self.assertIn("stated answer is 9", self.call("judge", stdin=text, status=1).stderr)

    def test_clues_in_their_order(self):
        genes = GENES.replace("\n", ", ")
        for text, judge in [(f'solution({NAMED})', "programmers"), (f"ladderLength({genes})", "leetcode127"),
                            ('begin = "AAAAAAAA", target = "AAAAAAAC", words = []', "programmers"),
                            (f"Input: {genes}", "leetcode433"), (f"Input: {ROW}", "leetcode127")]:
            with self.subTest(text):
                self.assertHas(self.ask("judge", stdin=text), judge=judge)
        self.assertIn("(--as leetcode127) it is 5", self.call("judge", stdin=ROW).stderr)

    def test_a_case_that_is_commented_out_is_noted(self):
        done = self.call("judge", stdin=f"# {ROW}\nhit hot [hot]")
        self.assertEqual(done.stdout, "1\n")
        self.assertIn("1 case in comments", done.stderr)
