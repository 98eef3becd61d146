/* Checking options: each value by itself, and then how they go together. */
#include "base/names.h"
#include "io/stream.h"
#include "options/given.h"

static const char *label_of(const wl_options *self, const char *name) {
    const char *const label = option_named(self, name)->label.items;
    return label ? label : name;
}

static bool is_given(const wl_options *self, const char *name) {
    return option_value_text(self, name) != NULL;
}

/* For a message that takes the option and its value. */
static wl_status refuse_value(wl_options *self, message_id id, const char *name) {
    return problem_set(&self->why, id, label_of(self, name),
                       quoted(span_of(option_value_text(self, name))).text);
}

/* ---- Values, by their kind ---- */

static wl_status read_number(wl_options *self, const option_row *row, span text, number_range *out) {
    uint64_t number;
    if (!whole_number_parse(text, row->least, row->most, &number))
        return problem_set(&self->why, MESSAGE_bad_number, label_of(self, row->about.name), quoted(text).text,
                           decimal(row->least).text, decimal(row->most).text);
    *out = (number_range){(uint32_t)number, (uint32_t)number};
    return WL_OK;
}

static wl_status read_choice(wl_options *self, const wl_option *about, span text, number_range *out) {
    span rest = span_of(about->choices);
    for (uint32_t index = 0; rest.size > 0; index++) {
        if (!span_is_named(text, quoted(span_take_token(&rest, "")).text)) continue;
        *out = (number_range){index, index};
        return WL_OK;
    }
    return problem_set(&self->why, MESSAGE_bad_choice, label_of(self, about->name), quoted(text).text,
                       about->choices);
}

static wl_status read_pars(wl_options *self, const char *name, const char *text) {
    for (;;) {
        const span item = {text, strcspn(text, ",")};
        number_range par;
        if (!range_parse(item, &par)) return refuse_value(self, MESSAGE_bad_pars, name);
        TRY(ARRAY_PUSH(self->pars, par));
        if (*span_end(item) == '\0') return WL_OK;
        text = span_end(item) + 1;
    }
}

static wl_status read_value(wl_options *self, const option_row *row, const char *text, number_range *out) {
    const wl_option *const about = &row->about;
    if (about->choices) return read_choice(self, about, span_of(text), out);
    switch (about->kind) {
    case WL_OPTION_FLAG:
        *out = (number_range){1, 1};
        return WL_OK;
    case WL_OPTION_NUMBER:
        return read_number(self, row, span_of(text), out);
    case WL_OPTION_RANGE:
        return range_parse(span_of(text), out) ? WL_OK : refuse_value(self, MESSAGE_bad_range, about->name);
    case WL_OPTION_PARS:
        return read_pars(self, about->name, text);
    default:
        return WL_OK;
    }
}

/* ---- Values with rules of their own ---- */

static wl_status read_moves(wl_options *self) {
    const char *const text = option_value_text(self, "moves");
    span rest = span_of(text ? text : "change");
    span name = span_take_token(&rest, ",");
    do {
        unsigned move;
        if (!name_value("move", name, &move))
            return problem_set(&self->why, MESSAGE_bad_moves, label_of(self, "moves"), quoted(name).text,
                               names_of("move").text);
        self->summary.moves |= move;
        name = span_take_token(&rest, ",");
    } while (name.size > 0);
    return WL_OK;
}

static wl_status read_kept_letters(wl_options *self) {
    const char *const text = option_value_text(self, "keep-letters");
    if (!text) return WL_OK;
    TRY(bytes_set(&self->kept_letters, span_of("")));
    for (span rest = span_of(text), part; (part = span_take_token(&rest, ",")).size > 0;)
        TRY(bytes_append(&self->kept_letters, part.data, part.size));
    const bool is_word = wl_word_normalize(self->kept_letters.items, NULL, NULL) == WL_OK;
    return is_word && !strpbrk(text, "0123456789") ? WL_OK
                                                   : refuse_value(self, MESSAGE_bad_letters, "keep-letters");
}

static wl_status check_encoding(wl_options *self) {
    const char *const name = option_value_text(self, "encoding");
    byte_list plain = {0};
    const wl_status status = name ? encoding_read_name(name, &plain) : WL_OK;
    free(plain.items);
    return status == WL_ERROR_ENCODING ? refuse_value(self, MESSAGE_bad_encoding, "encoding") : status;
}

/* ---- How they go together ---- */

static wl_status check_conflicts(wl_options *self) {
    for (size_t i = 0; i < option_conflict_count; i++) {
        const option_conflict *const each = &option_conflicts[i];
        const char *const value = option_value_text(self, each->first);
        if (!value || !is_given(self, each->second)) continue;
        if (each->unless && span_is_named(span_of(value), each->unless)) continue;
        return problem_set(&self->why, MESSAGE_conflict, label_of(self, each->first),
                           label_of(self, each->second));
    }
    return WL_OK;
}

static wl_status check_needs(wl_options *self) {
    bool has_file = false;
    for (size_t i = 0; i < option_row_count; i++)
        has_file |= option_rows[i].about.kind == WL_OPTION_FILES && self->given[i].values.count > 0;
    for (const option_row *row = option_rows; row < option_rows + option_row_count; row++) {
        const char *const label = label_of(self, row->about.name);
        if (!is_given(self, row->about.name)) continue;
        if (row->needs && !is_given(self, row->needs))
            return problem_set(&self->why, MESSAGE_needs_option, label, label_of(self, row->needs));
        if (row->reads_files && !has_file)
            return problem_set(&self->why, MESSAGE_needs_file, label, label_of(self, "words"));
    }
    return WL_OK;
}

static wl_status check_length_is_kept(wl_options *self) {
    const uint32_t length = option_named(self, "length")->range.least;
    const number_range kept = option_named(self, "lengths")->range;
    if (!length || !kept.least || (length >= kept.least && length <= kept.most)) return WL_OK;
    return problem_set(&self->why, MESSAGE_outside_lengths, label_of(self, "length"), decimal(length).text,
                       label_of(self, "lengths"), option_value_text(self, "lengths"));
}

/* Puzzles have the length that was set, or else that of a fixed end. Only a resize lets the ends differ. */
static wl_status settle_length(wl_options *self) {
    static const char *const ends[] = {"from", "to"};
    const char *set_by = "length";
    size_t *const length = &self->summary.length;
    *length = option_named(self, "length")->range.least;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (!is_given(self, ends[i])) continue;
        size_t letters;
        const wl_status status = wl_word_normalize(option_value_text(self, ends[i]), NULL, &letters);
        if (status != WL_OK)
            return refuse_value(self, status == WL_ERROR_WORD ? MESSAGE_bad_end : MESSAGE_long_end, ends[i]);
        if (*length == 0) {
            *length = letters;
            set_by = ends[i];
        }
        if (letters != *length && !(self->summary.moves & WL_MOVE_RESIZE))
            return problem_set(&self->why, MESSAGE_end_length, label_of(self, ends[i]), decimal(letters).text,
                               label_of(self, set_by), decimal(*length).text);
    }
    return WL_OK;
}

static unsigned builtin_list(const wl_options *self) {
    static const unsigned by_choice[] = {WL_BUILTIN_STANDARD, WL_BUILTIN_GAME, WL_BUILTIN_CHILDREN,
                                         WL_BUILTIN_KOREAN};
    if (is_given(self, "words") || is_given(self, "list")) return 0;
    return by_choice[option_named(self, "builtin")->range.least];
}

static wl_status check(wl_options *self) {
    self->pars.count = 0;
    for (size_t i = 0; i < option_row_count; i++) {
        const char *const text = option_value_text(self, option_rows[i].about.name);
        if (text) TRY(read_value(self, &option_rows[i], text, &self->given[i].range));
    }
    TRY(read_moves(self));
    TRY(check_conflicts(self));
    TRY(check_needs(self));
    TRY(read_kept_letters(self));
    TRY(check_encoding(self));
    TRY(check_length_is_kept(self));
    self->summary.builtin = builtin_list(self);
    self->summary.turns = self->pars.count;
    return settle_length(self);
}

wl_status wl_options_check(wl_options *options, const wl_options_summary **summary) {
    if (!options || !summary) return WL_ERROR_ARGUMENT;
    options->summary = (wl_options_summary){0};
    problem_clear(&options->why);
    const wl_status status = check(options);
    if (status == WL_ERROR_MEMORY) problem_from_status(&options->why, status);
    options->is_checked = status == WL_OK;
    options->summary.refusal = problem_message(&options->why);
    *summary = &options->summary;
    return status;
}
