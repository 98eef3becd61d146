#include "practice/judge/answer.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "text/number.h"

wl_status append_word_array(byte_list *out, const char *const *words, size_t count, const char *separator) {
    TRY(bytes_append_text(out, "["));
    for (size_t i = 0; i < count; i++) {
        const char *const parts[] = {i > 0 ? separator : "", "\"", words[i], "\""};
        for (size_t part = 0; part < COUNT_OF(parts); part++)
            TRY(bytes_append_text(out, parts[part]));
    }
    return bytes_append_text(out, "]");
}

wl_status answer_set_number(answer *self, int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    self->form = ANSWER_NUMBER;
    self->number = (double)number;
    return bytes_set(&self->text, span_of(digits));
}

/* A closing quote sorts before any letter, so sorting the texts sorts the ladders word by word. */
wl_status answer_close_ladders(answer *self) {
    texts_sort((void *)self->ladders.items, self->ladders.count);
    self->form = ANSWER_LADDERS;
    TRY(bytes_set(&self->text, span_of("[")));
    for (size_t i = 0; i < self->ladders.count; i++) {
        TRY(bytes_append_text(&self->text, i > 0 ? "," : ""));
        TRY(bytes_append_text(&self->text, self->ladders.items[i]));
    }
    return bytes_append_text(&self->text, "]");
}

static bool take(span *rest, char wanted) {
    *rest = span_trim(*rest);
    const bool found = rest->size > 0 && rest->data[0] == wanted;
    if (found) *rest = span_after(*rest, 1);
    return found;
}

/* Appends the rest of an array of strings without escapes to `out`. Clears `valid` at anything else. */
static wl_status read_ladder(span *rest, byte_list *out, bool *valid) {
    TRY(bytes_set(out, span_of("[")));
    while (*valid && !take(rest, ']')) {
        const bool is_first = out->count == strlen("[");
        *valid = (is_first || take(rest, ',')) && take(rest, '"');
        size_t size = 0;
        while (size < rest->size && (unsigned char)rest->data[size] >= ' ' &&
               !is_one_of(rest->data[size], "\"\\"))
            size++;
        TRY(bytes_append_text(out, is_first ? "\"" : ",\""));
        TRY(bytes_append(out, rest->data, size));
        TRY(bytes_append_text(out, "\""));
        *rest = span_after(*rest, size);
        *valid = *valid && span_starts(*rest, "\"") && take(rest, '"');
    }
    return bytes_append_text(out, "]");
}

static wl_status read_ladders(answer *self, span rest, bool *valid) {
    *valid = take(&rest, '[');
    while (*valid && !take(&rest, ']')) {
        *valid = (self->ladders.count == 0 || take(&rest, ',')) && take(&rest, '[');
        TRY(read_ladder(&rest, &self->text, valid));
        TRY(owned_texts_push(&self->ladders, bytes_span(&self->text)));
    }
    *valid = *valid && span_trim(rest).size == 0;
    return WL_OK;
}

wl_status answer_read(answer *self, span text) {
    const double exact_limit = 1e15;
    const span bare = span_trim(text);
    answer_free(self);
    if (number_parse_plain(bare, &self->number) && self->number == floor(self->number)) {
        if (fabs(self->number) < exact_limit) return answer_set_number(self, (int64_t)self->number);
        const span digits = span_starts(bare, "-") ? span_after(bare, 1) : bare;
        if (span_is_digits(digits) && digits.data[0] != '0') self->form = ANSWER_NUMBER;
        return bytes_set(&self->text, bare);
    }
    bool are_ladders;
    TRY(read_ladders(self, bare, &are_ladders));
    return are_ladders ? answer_close_ladders(self) : bytes_set(&self->text, text);
}

void answer_free(answer *self) {
    free(self->text.items);
    owned_texts_free(&self->ladders);
    *self = (answer){0};
}
