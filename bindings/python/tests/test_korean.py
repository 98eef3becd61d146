"""Steps by jamo."""
import wordladder
from support import PackageTest
from wordladder import Graph, Hint, Part


class Korean(PackageTest):
    def test_hints(self):
        graph = Graph(["인사"], moves=["jamo"])
        self.assertEqual([graph.hint("이사", "인사", level) for level in (1, 3)],
                         [Hint(1, None, None, None), Hint(1, 0, "인", None, "final")])

    def test_parts(self):
        self.assertEqual(wordladder.parts("과a", "괄a"), [Part(0, "initial", "ㄱ", False), Part(0, "vowel", "ㅘ", False),
                                                        Part(0, "final", "", True), Part(1, "letter", "a", False)])
        self.assertEqual(wordladder.parts("ㅅ"), [Part(0, "loose", "ㅅ", False)])
        self.assertRaisesRegex(ValueError, "사 람", wordladder.parts, "사 람")
        self.assertRaises(TypeError, wordladder.parts, "사람", 3)
        self.assertEqual([wordladder.is_left_out(word) for word in ("병신", "병실")], [True, False])
