/* Telling from a solution's source which judge it is for. */
#include "base/array.h"
#include "practice/judge/judges.h"

static span after(span text, const char *closer) {
    while (text.size > 0 && !span_starts(text, closer))
        text = span_after(text, text.data[0] == '\\' && text.size > 1 && closer[0] != '\n' ? 2 : 1);
    return span_after(text, smaller(text.size, strlen(closer)));
}

/* What follows the comment or string at the start; the text itself if there is none. */
static span after_comment_or_string(const char *line_comment, span text) {
    if (span_starts(text, line_comment)) {
        span_take_line(&text);
        return text;
    }
    if (span_starts(text, "/*")) return after(span_after(text, 2), "*/");
    if (span_starts(text, "\"\"\"")) return after(span_after(text, 3), "\"\"\"");
    if (span_starts(text, "'''")) return after(span_after(text, 3), "'''");
    if (!is_one_of(text.data[0], "\"'")) return text;
    /* A quote that its line does not close is something else, such as the one in 1'000. */
    span rest = span_after(text, 1);
    const span line = span_take_line(&rest);
    const span closed = after(line, text.data[0] == '"' ? "\"" : "'");
    return closed.size > 0 ? span_between(closed.data, span_end(text)) : rest;
}

static bool is_name_character(char c) {
    return is_ascii_letter(c) || is_digit(c) || c == '_';
}

static bool mentions(const char *line_comment, span source, const char *function) {
    while (source.size > 0) {
        const span rest = after_comment_or_string(line_comment, source);
        size_t size = 0;
        while (size < source.size && is_name_character(source.data[size]))
            size++;
        if (span_equal((span){source.data, size}, span_of(function))) {
            const span next = span_trim(span_after(source, size));
            if (next.size > 0 && is_one_of(next.data[0], "(=")) return true;
        }
        source = rest.data != source.data ? rest : span_after(source, larger(1, size));
    }
    return false;
}

wl_judge wl_judge_for_source(const char *source, const char *line_comment, wl_judge wanted) {
    /* A solution may have a helper that is named after a function later in this order. */
    static const wl_judge order[] = {WL_LEETCODE_126, WL_LEETCODE_127, WL_LEETCODE_433, WL_PROGRAMMERS};
    if (!source || !line_comment || !*line_comment) return WL_NO_JUDGE;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if ((!wanted || wanted == order[i]) &&
            mentions(line_comment, span_of(source), wl_judge_describe(order[i])->function))
            return order[i];
    return WL_NO_JUDGE;
}
