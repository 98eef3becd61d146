#include "read/literal.h"

#include "base/array.h"
#include "read/cells.h"
#include "text/escapes.h"

enum { END = -1, TOKEN_CAPACITY = 6 * WL_WORD_SIZE /* a \uXXXX escape for every byte */ };

/* ---- Characters ---- */

typedef struct {
    char text[TOKEN_CAPACITY];
    size_t size, line;
    bool quoted, escaped, too_long;
} token;

typedef struct {
    window *input;
    entry_sink *entries;
    span rest; /* of the checked part of the window */
    size_t line;
    bool after_return;
    wl_status status; /* of the input, which seems to end when it fails */
    token key, value;
} lexer;

static wl_status check_window(lexer *self) {
    const window *const input = self->input;
    self->rest = input->is_last ? input->text : utf8_whole_characters(input->text);
    return window_check(input, self->rest, self->line);
}

static int peek(lexer *self) {
    if (self->rest.size == 0 && !self->input->is_last && self->status == WL_OK) {
        self->status = window_advance(self->input, (size_t)(self->rest.data - self->input->text.data), 0);
        if (self->status == WL_OK) self->status = check_window(self);
    }
    return self->rest.size > 0 && self->status == WL_OK ? (unsigned char)self->rest.data[0] : END;
}

static int next(lexer *self) {
    const int c = peek(self);
    if (c == END) return END;
    self->rest = span_after(self->rest, 1);
    self->line += c == '\r' || (c == '\n' && !self->after_return);
    self->after_return = c == '\r';
    return c;
}

static void skip_line(lexer *self) {
    while (peek(self) != END && !is_line_break(peek(self)))
        next(self);
}

static void skip_comment(lexer *self) {
    if (next(self) != '/' || peek(self) != '*') {
        skip_line(self);
        return;
    }
    next(self);
    for (int c = next(self); c != END && !(c == '*' && peek(self) == '/');)
        c = next(self);
    next(self);
}

/* Skips blanks and comments, and peeks. */
static int peek_significant(lexer *self) {
    for (;;) {
        const int c = peek(self);
        size_t blank = c == END || c == '"' || c == ',' ? 0 : blank_size(self->rest);
        if (c == '/' || c == '#')
            skip_comment(self);
        else if (blank == 0)
            return c;
        for (; blank > 0; blank--)
            next(self);
    }
}

/* ---- Tokens ---- */

static wl_status broken(lexer *self, const char *cause) {
    if (self->status != WL_OK) return self->status;
    return problem_set(self->input->why, WL_ERROR_CONTENT,
                       "seems to be broken JSON or a broken array: line %zu %s", self->line, cause);
}

static void append(token *to, int c) {
    to->too_long |= to->size == TOKEN_CAPACITY;
    if (!to->too_long) to->text[to->size++] = (char)c;
}

static bool take_string(lexer *self, token *out) {
    const int quote = next(self);
    for (int c; (c = next(self)) != quote;) {
        if (c == END || is_line_break(c)) return false;
        append(out, c);
        if (c != '\\') continue;
        out->escaped = true;
        append(out, next(self));
    }
    return true;
}

static wl_status take_token(lexer *self, token *out) {
    const int first = peek_significant(self);
    out->size = 0;
    out->line = self->line;
    out->escaped = out->too_long = false;
    out->quoted = is_one_of(first, QUOTES);
    if (is_one_of(first, OPENERS))
        return problem_set(self->input->why, WL_ERROR_CONTENT,
                           "is nested JSON (line %zu); a list is one array of strings, or one object of word "
                           "to weight",
                           self->line);
    if (out->quoted) return take_string(self, out) ? WL_OK : broken(self, "has a string that is not closed");
    while (peek(self) > ' ' && !is_one_of(peek(self), ",:/#" OPENERS CLOSERS QUOTES))
        append(out, next(self));
    if (out->size > 0) return WL_OK;
    return broken(self, first == END ? "ends before the closing bracket" : "lacks a value");
}

static span token_text(const token *from) {
    return span_trim((span){from->text, from->size});
}

/* ---- Lists ---- */

static wl_status offer(lexer *self, token *entry, span weight) {
    if (entry->escaped) entry->size = escapes_decode(entry->text, entry->size);
    if (!entry->too_long) return sink_offer_weighted(self->entries, token_text(entry), weight, entry->line);
    sink_note(self->entries, WL_NOTE_TOO_LONG, entry->line, token_text(entry));
    return WL_OK;
}

static wl_status take_element(lexer *self, bool may_be_member) {
    TRY(take_token(self, &self->key));
    if (may_be_member && peek_significant(self) == ':') {
        next(self);
        TRY(take_token(self, &self->value));
        const span weight = token_text(&self->value);
        return offer(self, &self->key, span_is_named(weight, "null|none") ? span_of("") : weight);
    }
    const span text = token_text(&self->key);
    if (self->key.quoted || span_is_digits(text)) return offer(self, &self->key, span_of(""));
    if (!span_is_named(text, "null|none|nil|true|false|undefined") && !is_digit(self->key.text[0]))
        return broken(self, "has text without quotes");
    sink_note(self->entries, WL_NOTE_NOT_A_WORD, self->key.line, text);
    return WL_OK;
}

/* Starts after the opening bracket. */
static wl_status take_list(lexer *self, int opener) {
    const int closer = opener == '[' ? ']' : opener == '{' ? '}' : ')';
    while (peek_significant(self) != closer) {
        TRY(take_element(self, opener == '{'));
        const int after = peek_significant(self);
        if (after == ',')
            next(self);
        else if (after != closer)
            return broken(self, after == END ? "ends before the closing bracket" : "lacks a comma");
    }
    next(self);
    return WL_OK;
}

static wl_status take_rest_of_source(lexer *self, int opener) {
    for (int previous = 0, c; (c = peek_significant(self)) != END; previous = c) {
        if (is_one_of(c, QUOTES)) {
            self->value.size = 0;
            take_string(self, &self->value);
        } else if (next(self) == opener && previous == '=' && is_one_of(peek_significant(self), QUOTES)) {
            TRY(take_list(self, opener));
        }
    }
    return WL_OK;
}

static wl_status take_rest_of_json(lexer *self) {
    for (int c; (c = peek_significant(self)) != END;) {
        if (c == '`' || c == '~')
            skip_line(self);
        else if (!is_one_of(next(self), ";,"))
            return broken(self, "goes on after the list has ended; a list is one array or one object");
    }
    return WL_OK;
}

static wl_status take_all(lexer *self, literal_start start) {
    TRY(check_window(self));
    span before = {self->rest.data, start.offset};
    self->rest = span_after(self->rest, start.offset);
    const size_t first_line = self->line;
    self->line += count_lines(before);
    for (size_t number = first_line; before.size > 0; number++) {
        const span line = span_trim(span_take_line(&before));
        if (line.size > 0)
            sink_note(self->entries, is_comment(line) ? WL_NOTE_COMMENT : WL_NOTE_HEADING, number, line);
    }
    const int opener = next(self);
    TRY(take_list(self, opener));
    TRY(start.in_source ? take_rest_of_source(self, opener) : take_rest_of_json(self));
    return self->status;
}

wl_status literal_read(window *input, literal_start start, entry_sink *entries) {
    lexer *const self = allocate_zeroed(1, sizeof *self);
    if (!self) return WL_ERROR_MEMORY;
    self->input = input;
    self->entries = entries;
    self->line = input->line;
    const wl_status status = take_all(self, start);
    free(self);
    return status;
}
