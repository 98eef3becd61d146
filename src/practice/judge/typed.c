/* What a student says that a solution did: an answer, or an error as a site or a language words it. */
#include "practice/judge/loose.h"
#include "practice/judge/stated.h"

typedef struct {
    wl_run run; /* first, so that its address is the whole's */
    byte_list text;
} typed_run;

/* ---- Errors ---- */

/* In lower case. The first that is found counts, since "Runtime Error" often stands before the real cause. */
static const struct {
    wl_ending ending;
    const char *phrase;
} phrases[] = {
    {WL_STACK_OVERFLOW, "stack overflow"},
    {WL_STACK_OVERFLOW, "recursion error"},
    {WL_STACK_OVERFLOW, "maximum recursion depth"},
    {WL_STACK_OVERFLOW, "call stack size"},
    {WL_STACK_OVERFLOW, "too much recursion"},
    {WL_STACK_OVERFLOW, "스택 오버플로"},
    {WL_OUT_OF_MEMORY, "out of memory"},
    {WL_OUT_OF_MEMORY, "memory error"},
    {WL_OUT_OF_MEMORY, "memory limit"},
    {WL_OUT_OF_MEMORY, "mle"},
    {WL_OUT_OF_MEMORY, "bad alloc"},
    {WL_OUT_OF_MEMORY, "메모리 초과"},
    {WL_STOPPED, "time limit"},
    {WL_STOPPED, "tle"},
    {WL_STOPPED, "time out"},
    {WL_STOPPED, "timed out"},
    {WL_STOPPED, "시간 초과"},
    {WL_STOPPED, "초를 초과"},
    {WL_BAD_ACCESS, "buffer overflow"},
    {WL_CRASHED, "segmentation fault"},
    {WL_CRASHED, "segfault"},
    {WL_CRASHED, "sigsegv"},
    {WL_CRASHED, "core dumped"},
    {WL_CRASHED, "address sanitizer"},
    {WL_CRASHED, "error"},
    {WL_CRASHED, "exception"},
    {WL_CRASHED, "런타임 에러"},
    {WL_CRASHED, "런타임 오류"},
};

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

/* Whether a word, or a part of a name such as "IOError", starts or ends before `at`. */
static bool is_boundary(const char *text, const char *at) {
    if (at == text || !is_ascii_letter(at[-1]) || !is_ascii_letter(at[0])) return true;
    if (!is_capital(at[0])) return false;
    return !is_capital(at[-1]) || (is_ascii_letter(at[1]) && !is_capital(at[1]));
}

/* Where the phrase ends, or NULL if the text does not start with it. Its spaces may be left out, or be "-"
 * or "_". */
static const char *after_phrase(const char *at, const char *phrase) {
    for (; *phrase; phrase++) {
        if (*phrase == ' ')
            at += is_one_of(*at, " -_");
        else if ((is_capital(*at) ? *at - 'A' + 'a' : *at) == *phrase)
            at++;
        else
            return NULL;
    }
    return at;
}

static wl_ending ending_named_in(const char *text) {
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        for (const char *at = text; *at; at++) {
            const char *const end = after_phrase(at, phrases[i].phrase);
            if (end && is_boundary(text, at) && is_boundary(text, end)) return phrases[i].ending;
        }
    }
    return WL_RETURNED;
}

/* ---- Ladders ---- */

/* Whether the tokens are only brackets and words. A flat list of numbers is some other value. */
static bool has_only_words(const token *first) {
    if (first[1].kind == TOKEN_TEXT && !first[1].quoted && span_is_digits(first[1].text)) return false;
    for (const token *at = first; at->kind != TOKEN_END; at++)
        if (at->kind == TOKEN_LABEL || at->kind == TOKEN_CODE ||
            (at->kind == TOKEN_TEXT && !token_length(at)))
            return false;
    return true;
}

/* WL_ERROR_CONTENT if the text is anything more or less than ladders. */
static wl_status write_printed_ladders(span text, byte_list *squared, token_list *tokens, byte_list *out) {
    if (text.size == 0 || !is_one_of(text.data[0], "[{(") || utf8_valid_size(text) < text.size)
        return WL_ERROR_CONTENT;
    /* C++ is printed with braces, and Python's tuples with parentheses. */
    TRY(bytes_set(squared, text));
    for (char *at = squared->items; *at; at++) {
        if (is_one_of(*at, "{(")) *at = '[';
        if (is_one_of(*at, "})")) *at = ']';
    }
    bool skipped_comments;
    TRY(tokens_from(bytes_span(squared), true, tokens, &skipped_comments));
    const token *at = tokens->items;
    if (!token_is(at, '[') || !has_only_words(at)) return WL_ERROR_CONTENT;
    TRY(stated_write_ladders(&at, out));
    return at[1].kind == TOKEN_END ? WL_OK : WL_ERROR_CONTENT;
}

static wl_status read_typed(typed_run *self, span text) {
    byte_list squared = {0};
    token_list tokens = {0};
    const wl_status status = write_printed_ladders(text, &squared, &tokens, &self->text);
    free(squared.items);
    free(tokens.items);
    if (status != WL_ERROR_CONTENT) return status;
    TRY(bytes_set(&self->text, text));
    self->run.ending = ending_named_in(self->text.items);
    return WL_OK;
}

wl_status wl_run_new(const char *typed, wl_run **run) {
    if (!run) return WL_ERROR_ARGUMENT;
    *run = NULL;
    if (!typed) return WL_ERROR_ARGUMENT;
    typed_run *const made = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    const wl_status status = read_typed(made, span_trim(span_of(typed)));
    made->run.text = made->text.items;
    if (status == WL_OK)
        *run = &made->run;
    else
        wl_run_free(&made->run);
    return status;
}

void wl_run_free(wl_run *run) {
    if (run) free(((typed_run *)run)->text.items);
    free(run);
}
