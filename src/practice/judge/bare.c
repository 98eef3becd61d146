#include "practice/judge/bare.h"

static bool is_bare_word(const token *at, size_t length) {
    return at->kind == TOKEN_TEXT && !at->quoted && length > 0 && token_length(at) == length;
}

/* Two words, on a line each or on one line. Two more below the latter are as likely another pair. */
static bool follows_ends(const token_list *row, const token_list *before, size_t length) {
    if (before->count < 2) return false;
    const token *const first = before->items + before->count - 2, *const second = first + 1;
    if (!is_bare_word(first, length) || !is_bare_word(second, length) || !first->starts_statement)
        return false;
    return second->starts_statement || row->count > 2;
}

static wl_status bracket_list(token_list *row, const token_list *before) {
    size_t first = row->count;
    const size_t length = token_length(&row->items[first - 1]);
    while (first > 0 && is_bare_word(&row->items[first - 1], length))
        first--;
    if (row->count - first < 2) return WL_OK;
    const token *const label = first > 0 ? &row->items[first - 1] : NULL;
    if (label ? label->kind != TOKEN_LABEL || role_named(label->text) != ROLE_WORDS
              : !follows_ends(row, before, length))
        return WL_OK;
    TRY(ARRAY_RESERVE(*row, row->count + 2));
    token *const opener = row->items + first;
    memmove(opener + 1, opener, (row->count++ - first) * sizeof *opener);
    opener[1].starts_statement = false;
    opener->kind = TOKEN_OPEN;
    opener->text = span_of("[");
    return ARRAY_PUSH(*row, (token){TOKEN_CLOSE, .text = span_of("]"), .line = opener->line});
}

/* Of "begin이" or "cat이고", the English word; of other text, all. */
static span without_particle(span text) {
    size_t size = 0;
    while (size < text.size && is_ascii_letter(text.data[size]))
        size++;
    return size > 0 && size < text.size && (unsigned char)text.data[size] >= 0x80 ? (span){text.data, size}
                                                                                  : text;
}

/* The part of a case that a token names, where its value follows. */
static role role_in_sentence(const token *at, const token *end) {
    const span name = without_particle(at->text);
    if (at->kind != TOKEN_TEXT || at->quoted || name.size == at->text.size || at + 1 == end) return ROLE_NONE;
    const role named = role_named(name);
    const bool has_value = named == ROLE_WORDS
                               ? token_is(at + 1, '[')
                               : at[1].kind == TOKEN_TEXT && is_ascii_letter(at[1].text.data[0]);
    return named <= ROLE_WORDS && has_value ? named : ROLE_NONE;
}

/* As in "begin이 cat, target이 dog이고, words가 [cot, dot, dog]일 때". The Korean words are dropped. */
static void label_sentence(token_list *row) {
    token *const end = row->items + row->count;
    unsigned roles = 0;
    for (const token *at = row->items; at < end; at++) {
        const role named = role_in_sentence(at, end);
        /* Quoted ends in their usual order need no labels. */
        if (named == ROLE_BEGIN && roles == 0 && at[1].quoted) return;
        if (named != ROLE_NONE) roles |= 1U << named;
    }
    if (roles != (1U << ROLE_BEGIN | 1U << ROLE_TARGET | 1U << ROLE_WORDS)) return;
    for (token *at = row->items; at < end; at++) {
        if (role_in_sentence(at, end) == ROLE_NONE) continue;
        at->kind = TOKEN_LABEL;
        at->text = without_particle(at->text);
        at[1].text = without_particle(at[1].text);
    }
    size_t kept = 0;
    for (const token *at = row->items; at < end; at++)
        if ((unsigned char)at->text.data[0] < 0x80) row->items[kept++] = *at;
    row->count = kept;
    row->items[0].starts_statement = true;
}

wl_status bare_row_mend(token_list *row, const token_list *before) {
    label_sentence(row);
    return bracket_list(row, before);
}
