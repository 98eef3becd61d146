/* Telling from a solution's source which judge it is for. */
#include "practice/judge/judges.h"
#include "read/code/tokens.h"

/* As a function is defined, called or assigned. */
static bool mentions(const char *source, const char *line_comment, const char *function) {
    code_lexer lexer = {.rest = span_of(source), .line_comment = line_comment};
    bool follows_name = false;
    for (code_token token; (token = code_token_take(&lexer)).kind != CODE_END;) {
        if (follows_name && (token.kind == CODE_ASSIGN || span_equal(token.text, span_of("(")))) return true;
        follows_name = token.kind == CODE_NAME && span_equal(token.text, span_of(function));
    }
    return false;
}

wl_judge wl_judge_for_source(const char *source, const char *line_comment, wl_judge wanted) {
    if (!source || !line_comment || !*line_comment) return WL_NO_JUDGE;
    wl_judge found = WL_NO_JUDGE;
    for (wl_judge judge = WL_PROGRAMMERS; judge_rules_of(judge); judge++) {
        const judge_rules *const rules = judge_rules_of(judge);
        if (!rules->info.function || (wanted && judge != wanted)) continue;
        if (found && rules->precedence <= judge_rules_of(found)->precedence) continue;
        if (mentions(source, line_comment, rules->info.function)) found = judge;
    }
    return found;
}
