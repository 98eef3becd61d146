"""Word lists in JSON and in code."""
import json

from program import ProgramTest

WORDS = ["cat", "cot", "dog", "dot"]
ITEMS = '"cat", "cot", "dog", "dot"'

CODE = {
    "rust": "pub const WORDS: [&'static str; 4] = [ITEMS];\nfn f<'a>(x: &'a str) -> &str { \"none\" }",
    "rust bytes": 'static W: &[&[u8; 3]] = &[b"cat", b"cot",\n  b"dog", b"dot"];',
    "rust owned": 'fn all() -> Vec<String> {\n    vec![String::from("cat"), "cot".to_string(), "dog".into(),'
                  ' "dot".to_owned()]\n}',
    "rust raw": 'const W: &str = r#"cat\ncot\ndog\ndot"#;',
    "rust lines": 'const W: &str = "\\\ncat\ncot\\n\\\ndog\ndot";',
    "c": '#include "list.h"\n/* {"no", "not"} */\nstatic const char *const words[] = {\n  ITEMS, NULL\n};\n'
         'int main(void) { char c = \'"\'; puts("hello"); }',
    "c rows": 'struct entry table[] = {{"cat", 1}, {"cot", 2}, {"dog", 3}, {"dot", 4}};',
    "c pieces": 'const char *list =\n  "cat cot "\n  "dog "\n  "dot";',
    "c++": "const std::vector<std::string> words{ITEMS};",
    "c#": "public static class Bank\n{\n    public static List<string> All = new List<string>()\n    {\n"
          "        ITEMS\n    };\n}",
    "java": "package a.b;\nclass A {\n  static final Set<String> ALL = new HashSet<>(Arrays.asList(ITEMS));\n}",
    "java pieces": 'class A {\n  String s = "cat,cot," // more\n    + "dog,d" + "ot";\n}',
    "java entries": "var all = Map.ofEntries(" + ", ".join(f'entry("{w}", "a thing")' for w in WORDS) + ");",
    "c# map": "var all = new Dictionary<string, int>()\n{" + "".join(f'\n    ["{w}"] = 1,' for w in WORDS) + "\n};",
    "subscripts": "<?php\n$words = array(ITEMS);\n$won = !($_SESSION['guess']);",
    "settings": "module.exports = {\n  entry: './main.js',\n  mode: 1,\n  words: [ITEMS],\n};",
    "kotlin": "object Bank {\n    val all: List<String> = mutableListOf(ITEMS)\n}",
    "swift": 'let bank: [String: Int] = ["cat": 1, "cot": 2, "dog": 3, "dot": 4]',
    "go": 'package main\n\nimport (\n\t"fmt"\n\t"os"\n\t"sort"\n\t"time"\n)\n\nvar all = []string{ITEMS}',
    "go set": 'var set = map[string]bool{\n\t"cat": true, "cot": true,\n\t"dog": true, "dot": true,\n}',
    "go fields": "var all = strings.Fields(`\ncat\ncot\ndog\ndot\n`)",
    "javascript": "const fs = require('fs');\nconst odd = /['\"[]/;\nmodule.exports = [ITEMS];\nx = y['key']['z'];",
    "javascript spread": 'const A = ["cat", "dog"], B = [...A, "cot", "dot"];',
    "javascript default": "// it's a list\nexport default Object.freeze([ITEMS]);",
    "javascript groups": 'export default {\n  easy: ["cat", "dog"],\n  hard: ["cot", "dot"],\n  size: 3,\n};',
    "javascript records": "const all = [" + "".join(f"\n  {{ word: '{w}', clue: 'a thing' }}," for w in WORDS) + "];",
    "typescript": 'export const BY: Record<number, string[]> = {3: [ITEMS], 4: []} as const;',
    "python": '"""The words of our little game."""\nimport os\n\ndef f():\n    pass\n\nWORDS: list[str] = [\n'
              "    ITEMS,  # it's short\n]\nHOME = os.getenv('HOME')\nLETTERS = list('abc')\nn = len(WORDS) // 2",
    "python split": 'HELP = "type a word"\nW = "cat cot dog dot".split()\nif a in ["yes", "no"]:\n    pass',
    "python groups": "words = {'Pets': 'cat dog'.split(), 'Things': 'cot dot'.split(' ')}",
    "keyboard": 'const KEYS = [["q", "w", "ENTER"]];\nfunction f() {\n  const all = [ITEMS];\n}',
    "constructors": 'var all = new[] {' + "".join(f'new Word("{w}", "noun"), ' for w in WORDS) + "};",
    "python set": "W = frozenset({u'cat', 'cot', 'dog', 'dot'})",
    "ruby": "WORDS = %w[\n  cat cot\n  dog dot\n].freeze",
    "php": "<?php\n$words = array(0 => 'cat', 1 => 'cot', 2 => 'dog', 3 => 'dot');",
    "lua": "-- Joe's [list\nlocal all = {\n  ITEMS\n}\nreturn all",
    "lua set": 'all = {["cat"] = true, ["cot"] = true, ["dog"] = true, ["dot"] = true}',
    "lua map": 'all = {["cat"] = "pet", ["cot"] = "bed", ["dog"] = "pal", ["dot"] = "spot"}',
    "r": "words <- c(ITEMS)",
    "shell": 'WORDS=("cat" "cot" "dog" "dot")\nw=${WORDS[$RANDOM % ${#WORDS[@]}]}',
    "haskell": "module W where\n\nall' :: [String]\nall' =\n  [ \"cat\"\n  , \"cot\"\n  , \"dog\", \"dot\"\n  ]",
    "clojure": '(def words #{"cat" "cot" "dog" "dot"})',
    "toml": "[game]\nname = \"mine\"\nwords = [ITEMS]",
}

JSON = {
    "wrapped": {"version": 2, "name": "mine", "words": WORDS},
    "deep": {"data": {"en": {"list": WORDS}}},
    "by length": {"3": WORDS, "4": []},
    "by letter": {"c": WORDS[:2], "d": WORDS[2:]},
    "rows": [WORDS[:2], WORDS[2:]],
    "pairs": [[word, 5] for word in WORDS],
    "numbered": dict(enumerate(WORDS)),
    "dated": {f"2030-01-0{day}": word for day, word in enumerate(WORDS, 1)},
    "set": dict.fromkeys(WORDS, True),
    "definitions": dict.fromkeys(WORDS, "a kind of thing"),
    "lists of definitions": {**dict.fromkeys(WORDS, ["a kind of thing"]), "dog": ["hound", "a pet"]},
    "beside messages": {"won": ["You won!"], "lost": ["You lost."], "help": ["Type it."], "easy": WORDS},
    "a string beside messages": {"won": ["You won!"], "lost": ["You lost."], "words": " ".join(WORDS)},
    "records": dict.fromkeys(WORDS, {"freq": 9, "synonyms": ["thing"]}),
    "unknown fields": dict.fromkeys(WORDS, {"zipf": 9, "level": "easy"}),
    "labelled map": {"meta": {"version": 1, "author": "us"}, "words": dict.fromkeys(WORDS, 1)},
    "objects": [{"id": 1, "kind": "noun", "word": word, "tags": ["pet"]} for word in WORDS],
    "wrapped objects": {"status": "ok", "data": {"results": [{"word": word} for word in WORDS]}},
    "clues": {"across": [{"clue": "pet", "answer": word, "hints": ["fur"]} for word in WORDS]},
    "senses": dict.fromkeys(WORDS, [{"pos": "noun", "meaning": "thing"}]),
    "one field": [{"id": 1, "text": word, "about": "a thing"} for word in WORDS],
    "records by id": {str(number): {"word": word} for number, word in enumerate(WORDS)},
    "categories": [{"name": "pets", "words": WORDS[::2]}, {"name": "things", "words": WORDS[1::2]}],
    "languages": {"en": {"answers": ["cat"], "allowed": ["cot"]}, "de": {"answers": ["dog"], "allowed": ["dot"]}},
    "neighbours": {"cat": ["cot"], "cot": ["cat", "dot"], "dog": []},
    "weighted neighbours": {"cat": {"cot": 1}, "cot": {"cat": 1, "dot": 1}, "dot": {"cot": 1}, "dog": {}},
    "columns": {"word": dict(enumerate(WORDS)), "count": dict(enumerate([9, 8, 7, 6]))},
    "a string": {"size": 4, "words": " ".join(WORDS)},
}


class Collections(ProgramTest):
    def words(self, text, *options):
        return self.out("words", "-w", self.write(text), *options).split()

    def refused(self, text, *options, naming):
        self.refuses("words", "-w", self.write(text), *options, naming=naming)

    def test_code(self):
        for name, text in CODE.items():
            with self.subTest(name):
                self.assertEqual(self.words(text.replace("ITEMS", ITEMS) + "\n"), WORDS)

    def test_json(self):
        for name, value in JSON.items():
            for indent in (None, 2):
                with self.subTest(name, indent=indent):
                    self.assertEqual(self.words(json.dumps(value, indent=indent)), WORDS)
        self.assertEqual(self.words("".join(json.dumps({"word": word}) + "\n" for word in WORDS)), WORDS)

    def test_long_runs_of_strings_keep_their_lines_and_counts(self):
        note = self.call("words", "-w", self.write('[\r\n "cat",\r\n "cot",\r\n\t"a×b", "dog"\r\n]')).stderr
        self.assertIn('"a×b" (line 4)', note)
        path = self.write(json.dumps({"a": WORDS * 3, "b": WORDS * 2}))
        self.assertIn("read a (12), b (8)", self.call("words", "-w", path).stderr)

    def test_weights(self):
        for value in ([{"word": "cat", "count": 1}, {"word": "dog", "count": 9}], [["cat", 1], ["dog", 9]],
                      {"cat": {"freq": 1}, "dog": {"freq": 9}}, {"rank": 1, "dog": 9},
                      [{"word": "rank", "rank": 9}, {"word": "dog", "rank": 1}, {"word": "cat", "rank": 5}]):
            self.assertEqual(self.words(json.dumps(value), "--top", 1, "--length", 3), ["dog"], value)

    def test_a_lone_number_after_a_word_is_its_weight(self):
        for text in ['var all = Map.of("cat", 1, "dog", 9, "emu", 2);',
                     'var all = Map.ofEntries(entry("cat", 1), entry("dog", 9), entry("emu", 2));',
                     '[[1, "cat", 1], [2, "dog", 9]]', '[["dog", 1, 900], ["cat", 2, 100]]']:
            self.assertEqual(self.words(text, "--top", 1), ["dog"], text)

    def test_several_names(self):
        game = f'ANSWERS = ["emu"]\nVALID = [{ITEMS}]\n\ndef draw():\n    keys = ["qwe", "asd"]\n'
        note = self.call("solve", "cat", "dog", "-w", self.write(game)).stderr
        self.assertIn("read ANSWERS (1), VALID (4), but not keys (2); --key", note)
        self.assertEqual(self.words(game, "--key", "keys", "--key", "ANSWERS"), ["asd", "emu", "qwe"])
        self.refused(game, "--key", "valid", naming="ANSWERS (1), VALID (4), keys (2)")
        self.refused(game, "--key", "VALID", "--key", "typo", naming="'typo'")
        self.refused("cat\ndog\n", "--key", "VALID", naming="'VALID'")

    def test_several_arrays_in_one_declaration(self):
        for text in ['const a = ["cat", "cot"],\n      b = ["dog", "dot"];',
                     'vector<string> a{"cat", "cot"}, b{"dog", "dot"};']:
            self.assertEqual(self.words(text), WORDS, text)

    def test_the_largest_unread_collections_are_named(self):
        small = "".join(f'    a{i} = ["ab", "cd"]\n' for i in range(9))
        path = self.write(f'WORDS = [{ITEMS}]\ndef draw():\n{small}    keys = ["qwe", "asd", "zxc"]\n')
        self.assertIn("but not keys (3), ", self.call("solve", "cat", "dog", "-w", path).stderr)

    def test_parts_of_names(self):
        text = json.dumps(JSON["languages"])
        for key, wanted in {"en": ["cat", "cot"], "answers": ["cat", "dog"], "de.allowed": ["dot"]}.items():
            self.assertEqual(self.words(text, "--key", key), wanted)
        self.assertEqual(self.words(json.dumps(JSON["objects"]), "--key", "kind"), ["noun"])

    def test_a_choice_is_never_guessed(self):
        fields = json.dumps([{"name": word, "kind": "noun"} for word in WORDS])
        self.refused(fields, naming="name (4), kind (4); pick with --key")
        self.assertEqual(self.words(fields, "--key", "name"), WORDS)
        nameless = f'if a in ["yes", "no"]:\n    print([{ITEMS}])\n'
        self.refused(nameless, naming="line 1 (2), line 2 (4)")
        self.assertEqual(self.words(nameless, "--key", "line 2"), WORDS)

    def test_code_without_words(self):
        for text in ["char list[1][3] = {{67, 65, 84}};", "const size = {width: 5, height: 6};", '{"a1": [1, 2]}',
                     'name = input("word")\nprint("hello", name)\n', 'print("hello")\n', "int main(void) { f(); }"]:
            with self.subTest(text):
                self.refused(text, naming="no collection")

    def test_damage(self):
        for text, cause in {'["cat", "dog"': "closing bracket", 'W = [\n"cat",\n"do': "line 3 has a string",
                            'W = {"a": ["cat"],': "closing bracket", '["cat", dog]': "without quotes",
                            '["cat"]\ndog\n': "without quotes", "[" * 10**6: "200 brackets",
                            '["cat", "dog"}': "one of another kind"}.items():
            with self.subTest(text[:20]):
                self.refused(text, naming=cause)

    def test_layout_overrides(self):
        self.assertEqual(self.words("cat/S\ncot\n", "--layout", "hunspell"), ["cat", "cot"])
        self.assertEqual(self.words("word\ncat\ndog\n", "--layout", "lines"), ["cat", "dog", "word"])
        self.assertEqual(self.words("cat,a pet\ndog,a pal\n", "--layout", "table"), ["cat", "dog"])
        self.assertEqual(self.words("begin\nvar\nconst\nW = ['cat']\n", "--layout", "code"), ["cat"])
        self.assertEqual(self.words("<html><script>W = ['cat']</script></html>", "--layout", "code"), ["cat"])
