/* Reading back what `generate` wrote, and files of pairs. Every form that was ever written must stay
 * readable; tests/data holds a sample of each. A line is a row (see pairs.h), or starts a JSON value,
 * which may go on for several lines. */
#include "io/whole_text.h"
#include "read/code/tokens.h"
#include "read/pairs.h"
#include "text/date.h"
#include "text/escapes.h"
#include "text/fields.h"

enum { MOST_DEPTH = 64 };

struct wl_schedule {
    ARRAY(wl_pair) pairs;
    owned_texts texts;
    problem why;
};

static wl_status refuse(wl_schedule *self, size_t line) {
    return problem_set(&self->why, MESSAGE_bad_schedule_line, decimal(line).text);
}

static wl_status keep_text(wl_schedule *self, span text, const char **kept) {
    TRY(owned_texts_push(&self->texts, text));
    *kept = self->texts.items[self->texts.count - 1];
    return WL_OK;
}

static wl_status keep_word(wl_schedule *self, span field, size_t line, const char **kept) {
    char word[WL_WORD_SIZE];
    if (normalize_field(field, word, NULL) != WL_OK) return refuse(self, line);
    return keep_text(self, span_of(word), kept);
}

static wl_status take_row(wl_schedule *self, pair_reader *reader, span text, size_t line) {
    pair_row row;
    const row_kind kind = pair_reader_take(reader, text, line, &row);
    if (kind != ROW_PAIR) return kind == ROW_BAD ? refuse(self, line) : WL_OK;
    wl_pair pair = {.par = pair_row_par(row), .line = line};
    TRY(keep_word(self, row.from, line, &pair.from));
    TRY(keep_word(self, row.to, line, &pair.to));
    if (row.date.size > 0) TRY(keep_text(self, row.date, &pair.date));
    return ARRAY_PUSH(self->pairs, pair);
}

/* ---- JSON: an object for each puzzle, or an array of them as a JSON tool makes of the lines ---- */

static bool is_sign(code_token token, const char *sign) {
    return token.kind != CODE_STRING && span_equal(token.text, span_of(sign));
}

/* Passes over a value that starts with `token`. False if there is none, or its brackets do not match. */
static bool skip_value(code_lexer *lexer, code_token token) {
    if (token.kind != CODE_OPEN) return token.kind == CODE_NAME || token.kind == CODE_STRING;
    bool is_array[MOST_DEPTH];
    for (size_t depth = 0; token.kind != CODE_END; token = code_token_take(lexer)) {
        if (token.kind == CODE_OPEN) {
            if (depth == MOST_DEPTH) return false;
            is_array[depth++] = is_sign(token, "[");
        }
        if (token.kind != CODE_CLOSE) continue;
        if (!is_sign(token, is_array[--depth] ? "]" : "}")) return false;
        if (depth == 0) return true;
    }
    return false;
}

static wl_status take_end(wl_schedule *self, code_token value, const char **end) {
    /* A second one would lose the first. */
    if (*end || value.kind != CODE_STRING) return refuse(self, value.line);
    byte_list text = {0};
    TRY(bytes_set(&text, value.text));
    text.count = escapes_decode(text.items, text.count);
    const wl_status status = keep_word(self, bytes_span(&text), value.line, end);
    free(text.items);
    return status;
}

static wl_status take_member(wl_schedule *self, code_lexer *lexer, wl_pair *pair) {
    const code_token key = code_token_take(lexer);
    if (key.kind != CODE_STRING || !is_sign(code_token_take(lexer), ":")) return refuse(self, pair->line);
    const code_token value = code_token_take(lexer);
    if (span_equal(key.text, span_of("from"))) return take_end(self, value, &pair->from);
    if (span_equal(key.text, span_of("to"))) return take_end(self, value, &pair->to);
    if (span_equal(key.text, span_of("date")) && is_date(value.text))
        return keep_text(self, value.text, &pair->date);
    if (span_equal(key.text, span_of("steps")) && value.kind == CODE_NAME)
        pair->par = par_from_text(value.text);
    return skip_value(lexer, value) ? WL_OK : refuse(self, pair->line);
}

static wl_status take_object(wl_schedule *self, code_lexer *lexer, code_token opener) {
    wl_pair pair = {.line = opener.line};
    if (!is_sign(opener, "{")) return refuse(self, opener.line);
    code_token next;
    do {
        TRY(take_member(self, lexer, &pair));
        next = code_token_take(lexer);
    } while (is_sign(next, ","));
    if (!is_sign(next, "}") || !pair.from || !pair.to) return refuse(self, pair.line);
    return ARRAY_PUSH(self->pairs, pair);
}

static wl_status take_json(wl_schedule *self, code_lexer *lexer) {
    const code_token opener = code_token_take(lexer);
    if (!is_sign(opener, "[")) return take_object(self, lexer, opener);
    code_token next = code_token_take(lexer);
    while (!is_sign(next, "]")) {
        if (next.kind == CODE_END) return refuse(self, opener.line);
        TRY(take_object(self, lexer, next));
        next = code_token_take(lexer);
        if (is_sign(next, "]")) break;
        if (!is_sign(next, ",")) return refuse(self, next.line);
        next = code_token_take(lexer);
    }
    return WL_OK;
}

/* ---- The whole text ---- */

static wl_status take_text(wl_schedule *self, span rest, bool has_header) {
    pair_reader reader =
        pair_reader_for(rest, PAIRS_SKIP_USUAL_HEADER | (has_header ? PAIRS_HAVE_HEADER : 0));
    size_t line = 1;
    for (const char *counted = rest.data; rest.size > 0;) {
        line += count_lines(span_between(counted, rest.data));
        counted = rest.data;
        const span row = span_take_line(&rest);
        const span text = span_trim(row);
        const bool is_title = reader.rows < reader.titles;
        if (text.size > 0 && is_one_of(*text.data, "{[") && !reader.open_cell_line && !is_title) {
            code_lexer lexer = {.rest = span_between(text.data, span_end(rest)), .line = line};
            TRY(take_json(self, &lexer));
            rest = lexer.rest;
        } else {
            TRY(take_row(self, &reader, row, line));
        }
    }
    return reader.open_cell_line ? refuse(self, reader.open_cell_line) : WL_OK;
}

wl_status wl_schedule_new(const void *data, size_t size, unsigned flags, wl_schedule **schedule) {
    if (!schedule) return WL_ERROR_ARGUMENT;
    *schedule = NULL;
    if ((!data && size > 0) || flags > WL_HAS_HEADER) return WL_ERROR_ARGUMENT;
    wl_schedule *const made = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    byte_list text = {0};
    const origin from = {.descriptor = -1, .memory = {data ? data : "", size}};
    wl_status status = whole_text_read(from, &text, &made->why);
    if (status == WL_OK) status = take_text(made, bytes_span(&text), flags == WL_HAS_HEADER);
    free(text.items);
    if (status == WL_ERROR_MEMORY) {
        wl_schedule_free(made);
        return status;
    }
    if (status != WL_OK) made->pairs.count = 0;
    *schedule = made;
    return WL_OK;
}

void wl_schedule_free(wl_schedule *schedule) {
    if (!schedule) return;
    free(schedule->pairs.items);
    owned_texts_free(&schedule->texts);
    free(schedule);
}

const wl_message *wl_schedule_refusal(const wl_schedule *schedule) {
    return schedule ? problem_message(&schedule->why) : NULL;
}

const wl_pair *wl_schedule_pair(const wl_schedule *schedule, size_t index) {
    return schedule && index < schedule->pairs.count ? &schedule->pairs.items[index] : NULL;
}
