/* Telling a solution's language from the definition of a judge's function. */
#include "practice/judge/judges.h"
#include "read/code/tokens.h"

enum { MOST_PARAMETER_TOKENS = 60 };

typedef struct {
    bool has_java_type, has_cpp_type, has_other_type, has_colon;
    code_token after; /* the closing parenthesis */
} parameters;

static bool is(code_token token, const char *text) {
    return token.kind != CODE_STRING && span_equal(token.text, span_of(text));
}

static bool names_a_function(code_token token) {
    for (wl_judge judge = WL_PROGRAMMERS; judge_has_function(judge); judge++)
        if (is(token, wl_judge_describe(judge)->function)) return true;
    /* As LeetCode spells its own in C#, and in Rust and Ruby. */
    return is(token, "LadderLength") || is(token, "FindLadders") || is(token, "MinMutation") ||
           is(token, "ladder_length") || is(token, "find_ladders") || is(token, "min_mutation");
}

static parameters read_parameters(code_lexer lexer) {
    parameters seen = {0};
    code_token token;
    for (size_t i = 0; i < MOST_PARAMETER_TOKENS && !is(token = code_token_take(&lexer), ")"); i++) {
        seen.has_java_type |= is(token, "String");
        seen.has_cpp_type |= is(token, "vector") || is(token, "std") || is(token, "&");
        seen.has_other_type |= is(token, "string") || is(token, "char");
        seen.has_colon |= is(token, ":");
    }
    seen.after = code_token_take(&lexer);
    return seen;
}

static bool starts_function(code_lexer lexer) {
    const code_token token = code_token_take(&lexer);
    return is(token, "function") || is(token, "(") || is(token, "async");
}

/* WL_NO_LANGUAGE for a call. */
static wl_language language_of_definition(const char *source, code_token before, parameters seen) {
    if (seen.after.kind == CODE_END && is(before, "def")) return WL_NO_LANGUAGE; /* it is still being typed */
    if (is(before, "def"))
        return seen.has_java_type || !(is(seen.after, ":") || is(seen.after, "-")) ? WL_OTHER_LANGUAGE
                                                                                   : WL_PYTHON;
    if (is(before, "fun")) return WL_KOTLIN;
    if (is(before, "func") || is(before, "fn")) return WL_OTHER_LANGUAGE;
    if (is(before, "function")) return seen.has_colon ? WL_OTHER_LANGUAGE : WL_JAVASCRIPT;
    const bool follows_type = before.kind == CODE_NAME || is(before, ">") || is(before, "*");
    if (!follows_type || is(before, "return")) return WL_NO_LANGUAGE;
    if (seen.has_java_type) return strstr(source, "using System") ? WL_OTHER_LANGUAGE : WL_JAVA;
    if (seen.has_cpp_type || (seen.has_other_type && strstr(source, "using namespace"))) return WL_CPP;
    return seen.has_other_type ? WL_OTHER_LANGUAGE : WL_NO_LANGUAGE;
}

/* For code whose function has another name, so that it is told that, and not of a syntax error. */
static wl_language language_of_headings(const char *source) {
    if (strstr(source, "fun main(") || strstr(source, "Array<String>")) return WL_KOTLIN;
    if (strstr(source, "import java.") || strstr(source, "String[]")) return WL_JAVA;
    return strstr(source, "using namespace") ? WL_CPP : WL_NO_LANGUAGE;
}

wl_language wl_language_of_source(const char *source) {
    if (!source) return WL_NO_LANGUAGE;
    code_lexer lexer = {.rest = span_of(source)};
    code_token before = {.text = span_of("")}, name = before;
    for (code_token next; (next = code_token_take(&lexer)).kind != CODE_END; before = name, name = next) {
        if (!names_a_function(name)) continue;
        const bool is_declared =
            is(next, "=") && (is(before, "var") || is(before, "let") || is(before, "const"));
        if (is_declared && starts_function(lexer))
            return read_parameters(lexer).has_colon ? WL_OTHER_LANGUAGE : WL_JAVASCRIPT;
        const wl_language language =
            is(next, "(") ? language_of_definition(source, before, read_parameters(lexer)) : WL_NO_LANGUAGE;
        if (language != WL_NO_LANGUAGE) return language;
    }
    return language_of_headings(source);
}
