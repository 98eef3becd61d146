/* Putting a solution into the checker of its language. drivers/README.md describes the checkers' marks. */
#include <stdio.h>

#include "practice/selfcheck/cases.h"
#include "practice/selfcheck/rewrite.h"
#include "practice/selfcheck/sentences.h"

extern const char java_check_text[], kotlin_check_text[], cpp_check_text[];

typedef struct {
    wl_selfcheck view; /* first, so that wl_selfcheck_free() finds the rest */
    wl_language language;
    unsigned flags;
    byte_list source;
    lexeme_list lexemes;
    outline outline;
    rewritten parts;
    check_list checks;
    checksum stamp;
    size_t lines_before; /* the solution's first */
    byte_list text;
    problem why;
} wrapping;

static wl_status put(wrapping *self, const char *text) {
    return bytes_append_text(&self->text, text);
}

static const char *sentence(const wrapping *self, span name) {
    return sentence_named(name, self->flags & WL_SELFCHECK_KOREAN);
}

/* ---- Placeholders ---- */

/* Each is a string: its answer, its baseline, its earlier cases, its two ends and its words. */
static wl_status put_cases(wrapping *self) {
    for (size_t i = 0; i < self->checks.count; i++) {
        const check_case *const each = &self->checks.items[i];
        const wl_grade *const grade = &each->result->grader.grade;
        char start[100];
        snprintf(start, sizeof start, "%s%s %d %zu %s %s", i > 0 ? "\",\n\"" : "", grade->expected,
                 each->baseline, each->earlier, grade->given.begin, grade->given.target);
        TRY(put(self, start));
        for (size_t j = 0; j < grade->given.count; j++) {
            TRY(put(self, " "));
            TRY(put(self, grade->given.words[j]));
        }
    }
    return WL_OK;
}

static wl_status put_placeholder(wrapping *self, span name) {
    const wl_judge_info *const judge = wl_judge_describe(self->view.judge);
    if (span_is_named(name, "cases")) return put_cases(self);
    if (span_is_named(name, "function")) return put(self, judge->function);
    if (span_is_named(name, "owner")) return put(self, self->parts.owner.items);
    if (span_is_named(name, "has_globals")) return put(self, self->outline.has_globals ? "yes" : "no");
    if (span_is_named(name, "lines_before")) return put(self, decimal(self->lines_before).text);
    if (span_is_named(name, "ignore") && (self->flags & WL_SELFCHECK_MAIN)) return WL_OK;
    if (!span_is_named(name, "line_start")) return put(self, sentence(self, name));
    char start[60];
    snprintf(start, sizeof start, ":%d:%s:%s:", RESULTS_VERSION, judge->name, self->stamp.text);
    return put(self, start);
}

static wl_status put_line(wrapping *self, span line) {
    while (line.size > 0) {
        const size_t name = line.data[0] == '@' ? strspn(line.data + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") : 0;
        const bool is_placeholder = name > 0 && line.data[name + 1] == '@';
        TRY(is_placeholder ? put_placeholder(self, (span){line.data + 1, name})
                           : bytes_append(&self->text, line.data, 1));
        line = span_after(line, is_placeholder ? name + 2 : 1);
    }
    return put(self, "\n");
}

/* ---- Marks ---- */

static bool holds(const wrapping *self, span condition) {
    const bool is_main = self->flags & WL_SELFCHECK_MAIN, is_leetcode = self->view.judge != WL_PROGRAMMERS;
    if (span_is_named(condition, "leetcode")) return is_leetcode;
    if (span_is_named(condition, "pair"))
        return is_main && is_leetcode && self->outline.uses_pair && !self->outline.defines_pair;
    return span_is_named(condition, is_main ? "main" : "site");
}

static wl_status put_solution(wrapping *self) {
    TRY(put(self, sentence(self, span_of("BEGINS"))));
    if (self->language == WL_CPP) TRY(put(self, "#line 1 \"your code\"\n"));
    self->lines_before = count_lines(bytes_span(&self->text));
    TRY(put(self, self->parts.solution.items));
    return put(self, sentence(self, span_of("ENDS")));
}

/* `rest` is what follows the mark's line. */
static wl_status obey_mark(wrapping *self, span mark, span *rest) {
    if (span_is_named(mark, "header")) return put(self, sentence(self, span_of("HEADER")));
    if (span_is_named(mark, "imports")) return put(self, self->parts.imports.items);
    if (span_is_named(mark, "solution")) return put_solution(self);
    if (span_is_named(mark, "call")) {
        span_take_line(rest);
        TRY(put(self, self->parts.call.items));
        return put(self, "\n");
    }
    if (span_starts(mark, "if ") && !holds(self, span_after(mark, strlen("if ")))) {
        const char *const end = strstr(rest->data, "// @end");
        *rest = span_between(end, span_end(*rest));
    }
    return WL_OK;
}

/* The checker loses its comments and its indentation, to keep the file small. */
static wl_status fill_in(wrapping *self, const char *checker) {
    for (span rest = span_of(checker); rest.size > 0;) {
        const span code = span_trim(span_take_line(&rest));
        if (span_starts(code, "// @"))
            TRY(obey_mark(self, span_after(code, strlen("// @")), &rest));
        else if (code.size > 0 && !span_starts(code, "//"))
            TRY(put_line(self, code));
    }
    return WL_OK;
}

/* ---- The whole ---- */

static wl_status read_solution(wrapping *self, span source, wl_judge wanted) {
    if (strstr(source.data, "WordladderCheck") || strstr(source.data, "namespace wl_student"))
        return problem_set(&self->why, MESSAGE_already_wrapped);
    const wl_judge judge = wl_judge_for_source(source.data, "//", wanted);
    if (judge == WL_LEETCODE_126) return problem_set(&self->why, MESSAGE_ladders_unchecked);
    const char *const function = judge || wanted ? wl_judge_describe(judge ? judge : wanted)->function
                                                 : "solution, ladderLength or minMutation";
    if (!judge) return problem_set(&self->why, MESSAGE_no_function, function);
    const char *unclosed;
    TRY(lexemes_from(source, self->language, &self->lexemes, &unclosed));
    if (unclosed) return refuse_at(&self->why, MESSAGE_unbalanced_code, source, unclosed);
    TRY(outline_read(&self->outline, source, &self->lexemes, self->language, function, &self->why));
    const bool lacks_class = self->language == WL_JAVA && self->outline.owners.count == 0;
    if (!self->outline.has_function || lacks_class)
        return problem_set(&self->why, MESSAGE_no_function, function);
    self->view.judge = judge;
    return WL_OK;
}

/* Code that is copied from a web page often has no-break spaces, which no compiler takes. */
static wl_status copy_with_plain_spaces(byte_list *out, span source) {
    TRY(bytes_set(out, span_of("")));
    while (source.size > 0) {
        const bool is_no_break = span_starts(source, "\xC2\xA0");
        TRY(bytes_append(out, is_no_break ? " " : source.data, 1));
        source = span_after(source, is_no_break ? 2 : 1);
    }
    return WL_OK;
}

static wl_status wrap(wrapping *self, span given, wl_judge wanted) {
    static const char *const checkers[] = {
        [WL_JAVA] = java_check_text, [WL_CPP] = cpp_check_text, [WL_KOTLIN] = kotlin_check_text};
    self->stamp = checksum_of(span_trim(given));
    TRY(copy_with_plain_spaces(&self->source, given));
    const span source = bytes_span(&self->source);
    TRY(read_solution(self, source, wanted));
    TRY(rewrite_solution(&self->parts, source, &self->lexemes, self->language));
    TRY(rewrite_call(&self->parts, &self->outline, self->language, self->view.judge));
    TRY(check_list_make(&self->checks, self->view.judge));
    TRY(fill_in(self, checkers[self->language]));
    self->view.source = self->text.items;
    self->view.stamp = self->stamp.text;
    return WL_OK;
}

wl_status wl_selfcheck_new(const char *source, wl_language language, wl_judge judge, unsigned flags,
                           wl_selfcheck **check) {
    if (!check) return WL_ERROR_ARGUMENT;
    *check = NULL;
    if (!source || language < WL_JAVA || language > WL_KOTLIN || (judge && !judge_has_function(judge)) ||
        flags > (WL_SELFCHECK_MAIN | WL_SELFCHECK_KOREAN))
        return WL_ERROR_ARGUMENT;
    wrapping *const made = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    made->language = language;
    made->flags = flags;
    if (wrap(made, span_of(source), judge) == WL_ERROR_MEMORY) {
        wl_selfcheck_free(&made->view);
        return WL_ERROR_MEMORY;
    }
    made->view.refusal = problem_message(&made->why);
    *check = &made->view;
    return WL_OK;
}

void wl_selfcheck_free(wl_selfcheck *check) {
    wrapping *const self = (wrapping *)check;
    if (!self) return;
    free(self->source.items);
    free(self->lexemes.items);
    rewritten_free(&self->parts);
    check_list_free(&self->checks);
    free(self->text.items);
    free(self);
}
