"""Cases inside whole solutions, test classes and READMEs."""
from program import ROOT, ProgramTest

ITEMS = '"hot", "dot", "dog", "cog"'
SHORT = '"hot", "dot"'
JAVA, PYTHON, CPP, JAVASCRIPT = ((ROOT / "tests/pastes" / f"{name}.txt").read_text(encoding="utf-8")
                                 for name in ["Solution.java", "solution.py", "solution.cpp", "solution.js"])
ALONE = "HERE"
ENDS = 'begin = "hit"\ntarget = "cog"\n'

# A file, what stands in it for HERE, and the answers.
ANSWERED = [
    (JAVA, 'void main() { System.out.println(s.solution("hit", "cog", new String[]{ITEMS})); } // 4', "4"),
    (JAVA, """void main() {
        String begin = "hit";
        String target = "cog";
        String[] words = {ITEMS};
        String[] words2 = {SHORT};
        System.out.println(new Solution().solution(begin, target, words));
        System.out.println(new Solution().solution(begin, target, words2));
    }""", "4 0"),
    (JAVA, """@Test @DisplayName("변환 가능") void a() {
        String begin = "hit", target = "cog";
        String[] words = {ITEMS};
        int expected = 4;

        // when
        assertThat(s.solution(begin, target, words)).isEqualTo(expected);
        assertTrue(near("hit", "hot"));
        assertEquals(List.of("hot", "hat"), neighbors("hit"));
    }
    @Test void b() {
        int expected = 0;
        assertEquals(expected, s.solution("hit", "cog", new String[]{SHORT}));
    }""", "4 0"),
    (JAVA, """static Stream<Arguments> data() { return Stream.of(
        Arguments.of("hit", "cog", new String[]{ITEMS}, 4),
        Arguments.of("hit", "cog", new String[]{SHORT}, 0)); }""", "4 0"),
    (JAVA, """void main() {
        List<String> dict = new ArrayList<>();
        dict.add("hot");
        dict.add("dot");
        String s1 = "hit", s2 = "dot";
        f(s1, s2, dict);
        dict.add("dog");
        f(s1, "dog", new ArrayList<>(dict));
    }""", "2 3"),
    (JAVA, """void main() {
        String[] words = {ITEMS};
        solution("hit", "cog", words);
        words = new String[]{SHORT};
        solution("hit", "cog", words);
    }""", "4 0"),
    (PYTHON, 'begin = "hit"\ntarget = "cog"\nwords = [ITEMS]\nprint("answer:", solution(begin, target, words))', "4"),
    ("words = [ITEMS]\n\n" + PYTHON, 'solution("hit", "cog", words)\nsolution("hit", "dot", words[:])', "4 2"),
    (PYTHON, 'b, t = "hit", "cog"\nw = [ITEMS]\nprint(solution(b, t, w))', "4"),
    (PYTHON, """@pytest.mark.parametrize("begin,target,words,expected", [
        ("hit", "cog", [ITEMS], 4),

        ("hit", "cog", [], 0),
    ])""", "4 0"),
    (PYTHON, """class T(unittest.TestCase):
        def setUp(self):
            self.words = [ITEMS]

        def test_a(self):
            self.assertEqual(solution("hit", "cog", self.words), 4)
            self.assertEqual(solution(target="dot", begin="hit", words=self.words), 2)""", "4 2"),
    (PYTHON, '# print(solution("hit", "cog", [ITEMS]))', "4"),
    (PYTHON, """\'\'\'\n입출력 예\nbegin\ttarget\twords\treturn\n"hit"\t"cog"\t[ITEMS]\t4\n\'\'\'""", "4"),
    (PYTHON, "hit cog [hot, dot, dog, cog]", "4"),
    (PYTHON, 'cases = [{"begin": "hit", "target": "cog", "words": [ITEMS], "expected": 4}]\n'
             'for c in cases:\n    print(solution(c["begin"], c["target"], c["words"]))', "4"),
    (CPP, """vector<string> v{ITEMS};
        cout << "ans: " << solution("hit", "cog", v) << endl;
        vector<string> w;
        w.push_back("hot");
        solution("hit", "hot", w);""", "4 1"),
    (JAVASCRIPT, """describe("word ladder", () => {
        const list1 = [ITEMS];
        it("finds it", () => { expect(ladderLength("hit", "cog", list1)).toBe(5); });
        test("none", () => { expect(ladderLength("hit", "cog", [SHORT])).toBe(0); });
    });""", "5 0"),
    (f"""# 127. Word Ladder\n\n[![Build](https://example.org/a.svg)](https://example.org)\n\n```
Input: beginWord = "hit", endWord = "cog", wordList = [ITEMS]\nOutput: 5\n```
- `wordList[i].length == beginWord.length`\n\n```sh\nnpm run\ngit log\n```\n\n```js\n{JAVASCRIPT}```""", "", "5"),
    ('/*\nInput:\nbeginWord = "hit",\nendWord = "cog",\nwordList = [ITEMS]\n\nOutput: 5\n*/\n' + JAVASCRIPT, "", "5"),
    (ALONE, """package main\n\nimport (\n\t"fmt"\n\t"sort"\n)\n\nfunc TestL(t *testing.T) {
        tests := []struct {\n name string\n want int\n }{
            {name: "one", args: args{beginWord: "hit", endWord: "cog", wordList: []string{ITEMS}}, want: 5},
        }
    }""", "5"),
    (ALONE, """#[test]\nfn one() {
        let begin_word = String::from("hit");
        let end_word = "cog".to_string();
        let word_list: Vec<String> = vec![ITEMS].iter().map(|s| s.to_string()).collect();
        assert_eq!(Solution::ladder_length(begin_word, end_word, word_list), 5);
    }""", "5"),
    (ALONE, 'fun main() {\n    val ws = arrayOf(ITEMS)\n    println(s.solution("hit", "cog", ws))\n}', "4"),
    (ALONE, '[Theory]\n[InlineData("hit", "cog", new[] { SHORT }, 0)]\npublic void B() { }', "0"),
    (JAVA, """@Test void a() {
        assertEquals(4, s.solution("hit", "cog", new String[]{ITEMS}));
        assertEquals(0, s.solution("hit", "cog", new String[]{SHORT}));
    }""", "4 0"),
    (JAVA, """void main() {
        String[] all = {ITEMS};
        List<String> wordList = Arrays.asList(all), more = new ArrayList<>();
        ladderLength("hit", "cog", wordList);
        Collections.addAll(more, SHORT);
        ladderLength("hit", "dot", more.toArray(new String[0]));
    }""", "5 3"),
    (JAVA, """String[] all = {ITEMS};
    void a() {
        String[] all = {SHORT};
        solution("hit", "cog", all);
    }
    void b() {
        solution("hit", "cog", all);
    }""", "0 4"),
    ('begin = "hit"\ntarget = "cog"\nwords = [ITEMS]\n\n' + PYTHON, "solution(begin, target, words)", "4"),
    (PYTHON, 'a = "hit"\nb = "cog"\nw = [ITEMS]\nsolution(a, b, w)\nsolution(b, a, w)', "4 0"),
    (ALONE, 'words = [ITEMS]\ndef solution(a, b, words):\n    words.remove(a)\n\nsolution("hit", "cog", words)', "4"),
    (PYTHON, 'words = [SHORT]\nwords += ["dog", "cog"]\nsolution("hit", "cog", words)', "4"),
    (ALONE, 'void Main()\n{\n  var all = new List<string> { ITEMS };\n  LadderLength("hit", "cog", all);\n}', "5"),
    (JAVA, 'List<String> all = new ArrayList<>() {{\n add("hot");\n}};\nsolution("hit", "hot", all);', "1"),
    (ALONE, """static List<String> all = List.of(ITEMS);
    int ladderLength(String a, String b, List<String> all) {
        all.add(a);
    }
    void main() {
        ladderLength("hit", "cog", all);
    }""", "5"),
]

COMPUTED = [
    (PYTHON, 'words = [ITEMS]\nsolution("hit", "cog", words[:-1])'),
    (PYTHON, 'words = [ITEMS]\nwords.pop()\nsolution("hit", "cog", words)'),
    (PYTHON, 'words = [ITEMS]\nsolution("hit", "cog", words)\nfor t in words:\n    solution("hit", t, words)'),
    (JAVA, 'List<String> all = new ArrayList<>();\nfor (String s : more) all.add(s);\nsolution("hit", "cog", all);'),
    (JAVA, 'List<String> all = new ArrayList<>() {{\n addAll(more);\n}};\nsolution("hit", "hot", all);'),
    (ENDS + "words = [ITEMS]\n" + PYTHON, "words.pop()\nsolution(begin, target, words)"),
    (JAVASCRIPT, ENDS + "words = [ITEMS]\nsolution(begin, target, words.slice(1));"),
    (JAVA, 'String[] begins = {"hit"}, targets = {"cog"};\nsolution(begins[i], targets[i], lists[i]);'),
]

CUT_OFF = [
    (JAVA, 'void main() {\n check("hit", "cog", List.of(ITEMS));\n check("hit", "cog", new String[]{'),
    (JAVA, 'void main() {\n check("hit", "cog", List.of(ITEMS));\n String a = "hit";\n String b = "cog";'),
    (JAVA, 'void main() {\n solution("hit", "cog", new String[]{"hot", "do'),
    (JAVA, 'void main() {\n solution("hit", "cog", new String[]{ITEMS});\n solution("hit", "cog", missing);\n}'),
    (JAVA, 'void main() {\n check("hit", "cog", List.of(ITEMS));\n check("hit", "cog", List.of("hot", "dot"'),
    (JAVA, 'void main() {\n check("hit", "cog", List.of(ITEMS));\n check("hit", "cog"'),
    (JAVA, 'void main() {\n check("hit", "cog", List.of(ITEMS));\n String begin = "hit";\n String target = "cog";'),
    (PYTHON, 'print(solution("hit", "cog", ["hot", "dot"'),
]

UNQUOTED = [
    "cat\ndog\ncot dot dog\n", "cat dog\ncot, dot, dog\n", "begin: cat\ntarget: dog\nwords: cot, dot, dog",
    "begin이 cat, target이 dog, words가 [cot,dot,dog]일 때\n",
    'target이 "dog"이고 begin이 "cat"일 때 words는 ["cot", "dot", "dog"]',
    "예를 들어 begin이 cat이고 target은 dog, words는 [cot, dot, dog]라면 답은?",
]
UNCLEAR = [
    "시작은 cat, 목표는 dog, 목록은 [cot,dot,dog]일 때 입니다", "cat에서 dog로\n단어 목록 [cot,dot,dog]",
    "cat에서 dog로 [cot,dot,dog]", "시작 cat 끝 dog [cot,dot,dog] 일 때", "words가 [cot,dot,dog]",
    "시작은 cat\n끝은 dog\n목록은 [cot, dot, dog]", "from cat\nto dog\nvia [cot, dot, dog]",
]


def filled(file, part):
    return file.replace("HERE", part).replace("ITEMS", ITEMS).replace("SHORT", SHORT)


class WholeFiles(ProgramTest):
    def test_cases_are_told_from_code(self):
        for file, part, answers in ANSWERED:
            with self.subTest(part or file[:30]):
                self.assertEqual(self.out("judge", stdin=filled(file, part)).split(), answers.split())

    def test_a_solution_alone_has_no_cases(self):
        for file in [JAVA, PYTHON, CPP, JAVASCRIPT]:
            self.refuses("judge", stdin=filled(file, ""), naming="no cases")

    def test_a_case_that_is_cut_off_is_refused(self):
        for file, part in CUT_OFF:
            with self.subTest(part):
                self.refuses("judge", stdin=filled(file[:file.index("HERE")] + "HERE", part), naming=": line ")

    def test_a_computed_case_is_refused(self):
        for file, part in COMPUTED:
            with self.subTest(part):
                self.refuses("judge", stdin=filled(file, part), naming="only running the code")

    def test_an_answer_before_its_call_is_checked(self):
        text = filled(JAVA, 'assertEquals(7, solution("hit", "cog", new String[]{ITEMS}));')
        self.assertIn("stated answer is 7", self.call("judge", stdin=text, status=1).stderr)

    def test_unquoted_cases(self):
        for text in UNQUOTED:
            with self.subTest(text):
                self.assertHas(self.ask("judge", stdin=text), begin="cat", target="dog", answer=3)

    def test_other_words_are_never_taken_for_the_ends(self):
        for text in UNCLEAR:
            with self.subTest(text):
                self.refuses("judge", stdin=text, naming="line ")

    def test_answers_that_fit_another_judge(self):
        text = filled(ALONE, '"hit", "cog", [ITEMS], 5\n"hit", "cog", [SHORT], 0')
        done = self.call("judge", stdin=text, status=1)
        self.assertEqual(done.stdout, "4\n0\n")
        self.assertIn("--as leetcode127", done.stderr.splitlines()[0])
        self.assertNotIn("all right for", self.call("judge", stdin=text.replace("], 0", "], 7"), status=1).stderr)
