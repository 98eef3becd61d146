#include "practice/judge/code/lines.h"

static bool is_fence(span line) {
    return span_starts(line, "```") || span_starts(line, "~~~");
}

static bool has_call(span line) {
    for (size_t i = 1; i < line.size; i++) {
        const char before = line.data[i - 1];
        if (line.data[i] == '(' && (is_ascii_letter(before) || is_digit(before) || before == '!'))
            return true;
    }
    return false;
}

/* A call, a statement's end, a block's start, an import, a block comment or docstring, or a fence that names
 * its language. */
static bool shows_code(span line) {
    if (line.size == 0) return false;
    if (is_fence(line)) {
        const span language = span_after(line, strlen("```"));
        return language.size > 0 && !span_is_named(language, "text|txt|plaintext|json");
    }
    const bool is_statement = is_ascii_letter(line.data[0]) && is_one_of(line.data[line.size - 1], ";{");
    return is_statement || span_is_named(line, "import *|/**|\"\"\"*") || has_call(line);
}

paragraph paragraph_take(span *rest) {
    paragraph taken = {{rest->data, 0}, false};
    bool is_fenced = false, follows_blank = false;
    while (rest->size > 0) {
        span after = *rest;
        const span whole = span_take_line(&after), line = span_trim(whole);
        const bool is_first = taken.text.size == 0, is_indented = line.data > whole.data;
        const bool starts_another = is_fence(line) || (follows_blank && line.size > 0 && !is_indented);
        if (!is_first && !is_fenced && starts_another) break;
        *rest = after;
        taken.text = span_between(taken.text.data, rest->data);
        taken.is_code |= shows_code(line);
        follows_blank = line.size == 0;
        if (is_fence(line) && is_fenced) break;
        is_fenced |= is_fence(line);
    }
    return taken;
}
