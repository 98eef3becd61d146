/* Judges, grades and traces. */
#include "support.h"
#include "wordladder_practice.h"

static const char *const words[] = {"hot", "dot", "dog", "lot", "log", "cog", "emu"};

#define BY_DOT "[\"hit\",\"hot\",\"dot\",\"dog\",\"cog\"]"
#define BY_LOT "[\"hit\",\"hot\",\"lot\",\"log\",\"cog\"]"

static void finds_judges(void **state) {
    assert_int_equal(wl_judge_named("leetcode433"), WL_LEETCODE_433);
    assert_int_equal(wl_judge_named("codeforces"), WL_NO_JUDGE);
    assert_int_equal(wl_judge_named(NULL), WL_NO_JUDGE);
    assert_null(wl_judge_describe(WL_UVA_10150 + 1));
    const char *const source =
        "# solution(a)\ndef findLadders(a): 'minMutation('\ndef ladderLength (a): pass";
    assert_int_equal(wl_judge_for_source(source, "#", WL_NO_JUDGE), WL_LEETCODE_126);
    assert_int_equal(wl_judge_for_source(source, "#", WL_LEETCODE_127), WL_LEETCODE_127);
    assert_int_equal(wl_judge_for_source(source, "#", WL_PROGRAMMERS), WL_NO_JUDGE);
    assert_int_equal(wl_judge_for_source(source, "#", WL_LEETCODE_433), WL_NO_JUDGE);
}

static void tells_the_language(void **state) {
    static const struct {
        const char *source;
        wl_language language;
    } sources[] = {
        {"def solution(begin, target, words):", WL_PYTHON},
        {"class Solution:\n  def ladderLength(self, a: str, b: str, c: List[str]) -> int:", WL_PYTHON},
        {"function solution(begin, target, words) {", WL_JAVASCRIPT},
        {"var minMutation = function(a, b, c) {", WL_JAVASCRIPT},
        {"void f() { g(solution(a, b, c)); } public int solution(String a, String b, String[] c) {", WL_JAVA},
        {"// def solution(a, b, c):\nList<List<String>> findLadders(String a, String b, List<String> c)",
         WL_JAVA},
        {"#include <vector>\nint solution(string a, string b, vector<string> c) {", WL_CPP},
        {"fun solution(begin: String, target: String, words: Array<String>): Int {", WL_KOTLIN},
        {"func solution(_ begin:String, _ target:String, _ words:[String]) -> Int {", WL_OTHER_LANGUAGE},
        {"public int solution(string begin, string target, string[] words) {", WL_OTHER_LANGUAGE},
        {"public int LadderLength(string begin, string target, IList<string> words) {", WL_OTHER_LANGUAGE},
        {"int ladderLength(char* a, char* b, char** c, int n) {", WL_OTHER_LANGUAGE},
        {"function ladderLength(a: string, b: string, c: string[]): number {", WL_OTHER_LANGUAGE},
        {"def solution(begin_word, target, words)\n  answer = 0", WL_OTHER_LANGUAGE},
        {"using System; class A { int solution(String a, String b, String[] c) {", WL_OTHER_LANGUAGE},
        {"class Main { int bfs(String a, String b, String[] c) {", WL_JAVA},
        {"var solution = new Solution(); int solution(String a, String b, String[] c) {", WL_JAVA},
        {"const ladderLength = (a: string, b: string, c: string[]) => {", WL_OTHER_LANGUAGE},
        {"pub fn ladder_length(a: String, b: String, c: Vec<String>) -> i32 {", WL_OTHER_LANGUAGE},
        {"print(solution(a, b, c))", WL_NO_LANGUAGE},
        {"def solution(", WL_NO_LANGUAGE},
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_int_equal(wl_language_of_source(sources[i].source), sources[i].language);
}

static void grades_and_guesses(void **state) {
    static const struct {
        const char *target, *returned;
        wl_judge judge;
        wl_cause cause; /* none for a pass */
    } runs[] = {
        {"cog", " 4.0 ", WL_PROGRAMMERS, WL_CAUSE_NONE},
        {"cog", "4%", WL_PROGRAMMERS, WL_CAUSE_NOT_AN_ANSWER},
        {"cog", "\"4\"", WL_PROGRAMMERS, WL_CAUSE_NOT_AN_ANSWER},
        {"cog", "4", WL_LEETCODE_127, WL_CAUSE_FALSE_STEP},
        {"cog", "9223372036854775807", WL_PROGRAMMERS, WL_CAUSE_NOT_SHORTEST},
        {"cog", "2", WL_PROGRAMMERS, WL_CAUSE_FALSE_STEP},
        {"cog", "0", WL_PROGRAMMERS, WL_CAUSE_MISSED_STEP},
        {"emu", "None", WL_PROGRAMMERS, WL_CAUSE_OUT_OF_REACH},
        {"emu", "0", WL_LEETCODE_433, WL_CAUSE_NO_LADDER_VALUE},
        {"hog", "2", WL_PROGRAMMERS, WL_CAUSE_UNLISTED_TARGET},
        {"emu", "[ ]", WL_LEETCODE_126, WL_CAUSE_NONE},
        {"emu", "[[]]", WL_LEETCODE_126, WL_CAUSE_OUT_OF_REACH},
        {"cog", "[" BY_LOT ",\n " BY_DOT "]", WL_LEETCODE_126, WL_CAUSE_NONE},
        {"cog", "[" BY_LOT "]", WL_LEETCODE_126, WL_CAUSE_MISSING_LADDERS},
        {"cog", "[" BY_LOT "," BY_DOT "," BY_LOT "]", WL_LEETCODE_126, WL_CAUSE_REPEATED_LADDERS},
        {"hot", "[[\"hit\",\"hot\",\"hot\"]]", WL_LEETCODE_126, WL_CAUSE_REPEATED_END},
        {"hot", "[[\"hit\",\"hat\",\"hot\"]]", WL_LEETCODE_126, WL_CAUSE_NOT_SHORTEST},
        {"cog", "[[\"hit\",\"cog\"]]", WL_LEETCODE_126, WL_CAUSE_BROKEN_LADDERS},
        {"cog", "[" BY_LOT "," BY_DOT, WL_LEETCODE_126, WL_CAUSE_NOT_AN_ANSWER},
    };
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        wl_grade *grade;
        assert_ok(wl_grade_new(runs[i].judge, &(wl_case){"hit", runs[i].target, words, COUNT_OF(words)},
                               &(wl_run){.text = runs[i].returned}, &grade));
        assert_int_equal(grade->verdict, runs[i].cause ? WL_WRONG : WL_PASS);
        assert_int_equal(grade->cause, runs[i].cause);
        wl_grade_free(grade);
    }
    for (wl_cause cause = WL_CAUSE_UNLISTED_TARGET; cause <= WL_CAUSE_REPEATED_END; cause++)
        assert_string_not_equal(wl_cause_text(cause), "");
}

static void names_the_broken_limit(void **state) {
    const struct {
        wl_case given;
        wl_judge judge;
        wl_limit limit;
    } cases[] = {
        {{"hit", "cog", words, 3}, WL_PROGRAMMERS, WL_WITHIN_LIMITS},
        {{"Hit", "cog", words, 3}, WL_PROGRAMMERS, WL_LIMIT_LETTERS},
        {{"hit", "cogs", words, 3}, WL_PROGRAMMERS, WL_LIMIT_EQUAL_LENGTHS},
        {{"AC", "GT", NULL, 0}, WL_LEETCODE_433, WL_LIMIT_LENGTH},
        {{"hit", "cog", words, 2}, WL_PROGRAMMERS, WL_LIMIT_WORDS},
        {{"hot", "hot", words, 1}, WL_LEETCODE_126, WL_LIMIT_DIFFERENT_ENDS},
        {{"a", "b", (const char *[]){"b", "b"}, 2}, WL_LEETCODE_127, WL_LIMIT_DISTINCT_WORDS},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wl_grade *grade;
        assert_ok(wl_grade_new(cases[i].judge, &cases[i].given, NULL, &grade));
        assert_int_equal(grade->broken_limit, cases[i].limit);
        wl_grade_free(grade);
    }
}

static void traces_count_distinct_patterns(void **state) {
    fixture engine = fixture_from_text("hot dot dog lot log cog", WL_MOVE_CHANGE);
    wl_trace *trace;
    assert_ok(wl_trace_new(engine.graph, WL_METHOD_BUCKETS, "hit", "cog", &trace));
    assert_true(trace->patterns == 12 && trace->expanded == 5 && trace->queued == 7 &&
                trace->ladder->steps == 4);
    wl_trace_free(trace);
    fixture_free(&engine);
}

static void reads_typed_answers(void **state) {
    static const struct {
        const char *typed;
        wl_ending ending;
        const char *text; /* NULL for the same */
    } answers[] = {
        {" 4\n", WL_RETURNED, "4"},
        {"", WL_RETURNED, NULL},
        {"None", WL_RETURNED, NULL},
        {"[4, 5]", WL_RETURNED, NULL},
        {"little terror", WL_RETURNED, NULL},
        {"[[hit, hot]", WL_RETURNED, NULL},
        {"[[hit, hot, dot, dog, cog], [hit, hot, lot, log, cog]]", WL_RETURNED, "[" BY_DOT "," BY_LOT "]"},
        {"[('hit', 'hot', 'dot', 'dog', 'cog')]", WL_RETURNED, "[" BY_DOT "]"},
        {"{{\"tle\", \"mle\"}}", WL_RETURNED, "[[\"tle\",\"mle\"]]"},
        {"[ ]", WL_RETURNED, "[]"},
        {"StackOverflowError", WL_STACK_OVERFLOW, NULL},
        {"Runtime Error\nRecursionError: maximum recursion depth exceeded", WL_STACK_OVERFLOW, NULL},
        {"java.lang.OutOfMemoryError", WL_OUT_OF_MEMORY, NULL},
        {"Time Limit Exceeded", WL_STOPPED, NULL},
        {"실패 (시간 초과)", WL_STOPPED, NULL},
        {"시간초과", WL_STOPPED, NULL},
        {"런타임 에러", WL_CRASHED, NULL},
        {"IndexError: list index out of range", WL_CRASHED, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        wl_run *run;
        assert_ok(wl_run_new(answers[i].typed, &run));
        assert_string_equal(run->text, answers[i].text ? answers[i].text : answers[i].typed);
        assert_int_equal(run->ending, answers[i].ending);
        wl_run_free(run);
    }
}

static void answers_a_bare_case_for_both_judges(void **state) {
    static const char text[] = "hit hot [hot]\nhit cog [hot]\nladderLength(\"hit\", \"hot\", [\"hot\"])";
    static const char *const alternatives[] = {"2", "0", NULL};
    wl_paste *paste;
    assert_ok(wl_paste_new(text, strlen(text), WL_NO_JUDGE, &paste));
    for (size_t i = 0; i < COUNT_OF(alternatives); i++) {
        const wl_pasted_case *pasted;
        assert_ok(wl_paste_case(paste, i, &pasted));
        assert_int_equal(pasted->alternative, alternatives[i] ? WL_LEETCODE_127 : WL_NO_JUDGE);
        if (alternatives[i]) assert_string_equal(pasted->alternative_expected, alternatives[i]);
    }
    wl_paste_free(paste);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(finds_judges),
                                       cmocka_unit_test(tells_the_language),
                                       cmocka_unit_test(grades_and_guesses),
                                       cmocka_unit_test(names_the_broken_limit),
                                       cmocka_unit_test(reads_typed_answers),
                                       cmocka_unit_test(answers_a_bare_case_for_both_judges),
                                       cmocka_unit_test(traces_count_distinct_patterns)};
    return RUN_TESTS(tests);
}
