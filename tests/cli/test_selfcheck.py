"""Wrapped solutions on simulated judges, and the reading of what they print."""
import re
import sys
import unittest
import zlib

from judges import KOTLINC, press_run
from program import ROOT, SOLUTIONS, THOROUGH, ProgramTest, plain_build_only

sys.path.insert(0, str(ROOT / "bench"))
from diagnosis import solutions_in  # noqa: E402

SAMPLES = ROOT / "tests/data/selfcheck-1.txt"

JAVA = r'''package 연습.사다리;

import static java.lang.Math.*;
import 연습.사다리.Main.Method; import java.util.*;

/* public class Solution { */
public final class Main {
    static final String NOTE = "class Solution { \" // ";
    static Set<String> 방문 = new HashSet<>();
    static class Method {}

    public static void main(String[] arguments) { new Main().new Solution(); }

    private class Solution {
        int solution(String begin, String target, String[] words) {
            Deque<Object[]> queue = new ArrayDeque<>();
            queue.add(new Object[] {begin, 0});
            while (!queue.isEmpty()) {
                Object[] now = queue.pollFirst();
                System.out.println("보는 중: " + now[0]);
                if (now[0].equals(target)) return (int) now[1];
                for (String next : words) {
                    int differ = 0;
                    for (int i = 0; i < next.length(); i++)
                        if (next.charAt(i)<'{' && next.charAt(i) != ((String) now[0]).charAt(i)) differ++;
                    if (abs(differ) == 1 && 방문.add(next)) queue.add(new Object[] {next, (int) now[1] + 1});
                }
            }
            return 0;
        }
    }
}
'''

CPP = r'''#include <bits/stdc++.h>
#ifdef LOCAL
#include "debug.h"
#endif
#define int long long
#define check(a) \
    if (a)
#define CALL solution
using namespace std;

int alarm = 1'000, read, pipe[3], y1; // 전역 변수
set<string> seen;
const char *note = R"x(")} int solution(a, b, c) {)x";

int min(int a, int b, int c) { return min(a, min(b, c)); }

int solution(string begin, string target, vector<string> words) {
    ios::sync_with_stdio(false);
    deque<pair<string, int>> queue{{begin, 0}};
    while (!queue.empty()) {
        auto now = queue.front(); queue.pop_front();
        cout << now.first << endl;
        printf("%lld\n", ::alarm);
        check(now.first == target) return now.second;
        for (auto &next : words) {
            int differ = 0;
            for (size_t i = 0; i < next.size(); i++) differ += next[i] != now.first[i];
            check(differ == 1 && seen.insert(next).second) queue.push_back({next, now.second + 1});
        }
    }
    return 0;
}

signed main() { CALL("hit", "hot", {"hot"}); }
'''

KOTLIN = (SOLUTIONS / "Right.kt").read_text()


def changed(source, old, new):
    assert source.count(old) == 1, old
    return source.replace(old, new)


def faults_in(result):
    return [each["fault"] for each in result.get("diagnoses", [])]


class SelfCheckTest(ProgramTest):
    def check(self, source, name, *options, refuses=None):
        """The result, with what was printed."""
        wrapped = self.out("selfcheck", self.write(source, name), *options)
        judge = re.search(r'":1:(\w+):', wrapped)[1]
        printed = press_run(wrapped, name, judge, refuses, "--main" in options)
        (line,) = re.findall(r"^wordladder:\S+$", printed, re.M)
        self.assertTrue(len(line) <= 400 and len(printed) < 2000, printed[:3000])
        return {**self.ask("selfcheck", "--result", stdin=printed, status=(0, 1)), "printed": printed}

    def agrees_on_labelled_solutions(self, suffix):
        labelled = [each for each in solutions_in(ROOT / "tests/data/faulty-solutions-second.txt")
                    if each.name.endswith(suffix)]
        for name, _, source in labelled if THOROUGH else labelled[:1]:
            with self.subTest(name):
                found, result = self.ask("stress", self.write(source, name), status=1), self.check(source, name)
                self.assertEqual((result["verdict"], faults_in(result)), (found["verdict"], faults_in(found)))


@plain_build_only
class Java(SelfCheckTest):
    def test_real_code_passes(self):
        self.assertHas(self.check(JAVA, "Main.java"), verdict="pass", limited=False, cases=83)

    def test_a_fault_is_named_in_korean_and_in_an_ide(self):
        result = self.check(changed(JAVA, "pollFirst", "pollLast"), "Main.java", "--main", "--language", "ko")
        self.assertEqual(faults_in(result), ["depth_first"])
        self.assertRegex(result["printed"], r'틀립니다.\n"\w+", "\w+", \[.*\]\n기댓값: \d\n내 결과: \d\n')

    def test_an_exit_is_a_crash_at_its_own_line(self):
        result = self.check(changed(JAVA, "return 0;", "System.exit(3); return 0;"), "Main.java")
        self.assertEqual((result["verdict"], faults_in(result)), ("crash", ["no_ladder_value"]))
        self.assertIn("System.exit(3) (line 29)", result["printed"])
        self.assertIn("System.exit(3) (line 29)", result["error"])

    def test_strings_compared_by_identity_get_their_hint(self):
        result = self.check(changed(JAVA, "now[0].equals(target)", "now[0] == target"), "Main.java")
        self.assertEqual(faults_in(result), [])
        self.assertIn("equals, not ==", result["cause"])

    def test_an_endless_flood_is_survived(self):
        result = self.check(changed(JAVA, "return 0;", "for (;;) System.out.print(begin);"), "Main.java")
        self.assertHas(result, verdict="timeout", only_slow=False)
        self.assertIn("result 0", result["printed"])

    def test_statics_last_on_leetcode(self):
        source = changed(JAVA, "solution(String begin, String target, String[] words) {",
                         "ladderLength(String begin, String target, List<String> words) { new Pair<>(1, 2);")
        source = changed(source, "import static", "import\u00a0javafx.util.Pair; import static")
        result = self.check(changed(source, "{begin, 0}", "{begin, 1}"), "Main.java", "--main")
        self.assertEqual((result["verdict"], len(result["earlier"]), faults_in(result)), ("wrong", 1, []))

    def test_no_false_failure_without_a_class_loader(self):
        result = self.check(JAVA, "Main.java", refuses="isolation")
        self.assertHas(result, verdict="pass", limited=True)
        self.assertIn("unconfirmed", result)

    def test_it_does_what_it_can_without_threads(self):
        source = changed(changed(JAVA, "static Set", "Set"), "pollFirst", "pollLast")
        result = self.check(source, "Main.java", refuses="threads")
        self.assertEqual((result["limited"], faults_in(result)), (True, ["depth_first"]))

    def test_it_agrees_with_stress(self):
        self.agrees_on_labelled_solutions(".java")


@plain_build_only
class Cpp(SelfCheckTest):
    # The header above takes seconds to compile.
    LIGHT = changed(changed(CPP, "<bits/stdc++.h>", "<deque>\n#include <set>"), "#define int long long\n", "")

    def test_real_code_passes(self):
        self.assertHas(self.check(CPP, "a.cpp"), verdict="pass", limited=False)

    def test_genes_pass_as_a_program(self):
        self.assertHas(self.check((SOLUTIONS / "right433.cpp").read_text(), "a.cpp", "--main"), verdict="pass")

    def test_an_empty_bank_is_tried(self):
        source = (SOLUTIONS / "right433.cpp").read_text()
        result = self.check(re.sub(r"(minMutation\(.*\{)", r"\1 bank.at(0);", source), "a.cpp", "--main")
        self.assertHas(result, verdict="crash", words=[])
        self.assertIn('", []\n', result["printed"])

    def test_the_sanitizer_finds_a_crash(self):
        source = """class Solution { public: int ladderLength(string a, string b, vector<string> &words) {
                        return (new int[words.size()])[words.size()]; } };"""
        self.assertHas(self.check(source, "a.cpp"), verdict="crash", judge="leetcode127")

    def test_loops_and_recursion_are_survived(self):
        source = changed(self.LIGHT, "return 0;", "while (words[2] == \"cog\") puts(\"x\");\n"
                                                  "return 1 + solution(begin, target, {\"a\", \"b\", \"c\"});")
        result = self.check(source, "a.cpp")
        self.assertRegex(result["printed"], r"(?s):\.+T-+S.*result 0")

    def test_no_false_failure_without_fork(self):
        result = self.check(self.LIGHT, "a.cpp", refuses="isolation")
        self.assertHas(result, verdict="pass", limited=True)
        self.assertIn("unconfirmed", result)

    def test_a_loop_is_survived_without_fork(self):
        source = "#include <string>\n#include <vector>\nusing namespace std;\n" \
                 "int solution(string a, string b, vector<string> c) { for (volatile int i = 0;; i = 1); }"
        self.assertHas(self.check(source, "a.cpp", refuses="isolation"), verdict="timeout", limited=True)

    def test_it_agrees_with_stress(self):
        self.agrees_on_labelled_solutions(".cpp")


@unittest.skipUnless(KOTLINC, "needs KOTLINC")
class Kotlin(SelfCheckTest):
    def test_real_code_passes(self):
        self.assertHas(self.check(KOTLIN, "a.kt"), verdict="pass", limited=False)

    def test_a_fault_is_named_in_an_ide(self):
        source = changed(changed(KOTLIN, "class Solution", "object Solution"), "Solution()", "Solution")
        result = self.check(changed(source, "pollFirst", "pollLast"), "a.kt", "--main", "--language", "ko")
        self.assertEqual(faults_in(result), ["depth_first"])

    def test_exits_and_loops_are_survived(self):
        source = changed(KOTLIN, "return 0", 'while ("dot" in words) print(0)\nexitProcess(2)')
        result = self.check(changed(source, "\n\nimport", "\nimport kotlin.system.exitProcess\nimport"), "a.kt")
        self.assertEqual(faults_in(result), ["no_visited", "no_ladder_value"])
        self.assertIn("exit(2) (line 20)", result["printed"])

    def test_globals_last_on_leetcode(self):
        source = changed(changed(KOTLIN, "fun solution", "fun ladderLength"), "Array<String>", "List<String>")
        source = changed(source[:source.index("fun main")], "Node(begin, 0)", "Node(begin, 1)")
        self.assertEqual(len(self.check(source, "a.kt")["earlier"]), 1)

    def test_no_false_failure_without_a_class_loader_or_threads(self):
        self.assertHas(self.check(KOTLIN, "a.kt", refuses="threads"), verdict="pass", limited=True)


class Wrapping(ProgramTest):
    def test_what_cannot_be_wrapped_is_named(self):
        wrapped = self.out("selfcheck", self.write(JAVA, "a.java"))
        for name, source, naming in [
                ("a.py", "def solution(begin, target, words): pass", "'wordladder stress' tests Python"),
                ("a.java", wrapped, "already wrapped"),
                ("a.java", "class A { void f() { solution(1, 2, 3); } }", "no function of three parameters"),
                ("a.java", (SOLUTIONS / "Right126.java").read_text(), "LeetCode 126"),
                ("a.java", JAVA[:-3], "line 31: a bracket"),
                ("a.java", changed(JAVA, '중: "', "중: "), "line 20: a bracket, string"),
                ("a.cpp", CPP + "namespace std {}", "namespace std")]:
            with self.subTest(naming):
                self.refuses("selfcheck", self.write(source, name), naming=naming)
        self.refuses("selfcheck", naming="FILE")
        self.refuses("selfcheck", "--result", "--main", naming="--main")

    def test_the_solution_stays_readable(self):
        wrapped = self.out("selfcheck", "-", stdin=JAVA)
        self.assertTrue(wrapped.startswith("// DO NOT SUBMIT"))
        self.assertIn(JAVA[JAVA.index("            Deque"):], wrapped)

    def test_it_adds_at_most_16_kb(self):
        for function in ("solution", "ladderLength", "minMutation"):
            for name, keyword in [("a.java", "int"), ("a.cpp", "int"), ("a.kt", "fun")]:
                path = self.write(f"class Solution {{ {keyword} {function}(Pair a, b, c) {{}} }};", name)
                for options in ([], ["--main"]):
                    self.assertLess(len(self.out("selfcheck", path, "--language", "ko", *options).encode()), 16000)

    def test_globals_are_noticed(self):
        java, cpp = "class Solution { %s int solution(String a, String b, String[] c) { %s } }", \
            "using namespace std; %s int solution(string a, string b, vector<string> c) { %s }"
        kotlin = "%s class Solution { var n = 0; fun solution(a: String, b: String, c: Array<String>): Int { %s } }"
        for name, form, outside, inside, has_globals in [
                ("a.java", java, "int n; static class A {} static int f() { int a = 1; }", "", False),
                ("a.java", java, "static final int MOST = 50;", "", False),
                ("a.java", java, "static final int[] SEEN = {0};", "", True),
                ("a.cpp", cpp, "struct A { int n; }; const int N = 5; bool f() { return 1; }", "int n;", False),
                ("a.cpp", cpp, "vector<int> seen(50);", "", True),
                ("a.cpp", cpp, "int seen[] = {0};", "", True),
                ("a.cpp", cpp, "struct A { int n; } all[9];", "", True),
                ("a.cpp", cpp, "", "static int n;", True),
                ("a.kt", kotlin, "const val N = 5; class A(val n: Int)", "val n = 1", False),
                ("a.kt", kotlin, "object A { var n = 0 }", "", True)]:
            wrapped = self.out("selfcheck", self.write(form % (outside, inside), name))
            self.assertEqual('"no"' not in wrapped, has_globals, (outside, inside))


class Results(ProgramTest):
    def samples(self):
        return [line.split("\t") for line in SAMPLES.read_text().splitlines()]

    def test_lines_of_version_1_are_read(self):
        for line, *wanted in self.samples():
            result = self.ask("selfcheck", "--result", stdin=line, status=(0, 1))
            self.assertEqual([result["verdict"], " ".join(faults_in(result)) or "-"], wanted)

    def test_the_cases_of_version_1_stay(self):
        """A line names its cases by their places. To change them, add a version."""
        sums = []
        for function in ("solution", "ladderLength", "minMutation"):
            wrapped = self.out("selfcheck", "-", stdin=f"class A {{ int {function}(String a, b, c) {{}} }}")
            sums.append(zlib.crc32(re.search(r"CASES = \{(.*?)\}", wrapped, re.S)[1].encode()))
        self.assertEqual(sums, [3867623829, 3094784365, 3394380096])

    def test_the_last_line_is_found_in_any_text(self):
        (passing, *_), (failing, *_) = self.samples()[:2]
        text = f"wordladder: hello\n{passing}\n출력 〉\t{failing[:50]}\r\n  {failing[50:]}테스트 결과"
        for encoding in ("utf-8", "cp949", "utf-16"):
            report = self.out("selfcheck", "--result", self.write(text.replace("〉", ">").encode(encoding)), status=1)
            self.assertRegex(report, r"(?s)^Wrong answer.*Why it fails: depth_first")
        self.assertIn("none has more than 50 words", self.out("selfcheck", "--result", stdin=passing))

    def test_damage_is_refused(self):
        line = self.samples()[1][0]
        for at in range(len("wordladder:1"), len(line), 7):
            for text in (line[:at], line[:at] + "12"[line[at] == "1"] + line[at + 1:], f"{line}\n{line[:at]}"):
                self.refuses("selfcheck", "--result", stdin=text, naming="cut short or changed")
        self.refuses("selfcheck", "--result", stdin="error: ';' expected", naming="no line starts")
