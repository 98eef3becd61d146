#include "read/sink.h"

#include "read/cells.h"
#include "text/number.h"

void listener_tell(listener to, wl_note note, size_t line, span text) {
    if (!to.report) return;
    char copy[NOTE_TEXT_SIZE + 1];
    text = span_clip(text, NOTE_TEXT_SIZE);
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    to.report(to.context, note, line, copy);
}

/* A dictionary's "AA's" is no loss, since no way of reading makes it a word. */
static bool hides_word(span text) {
    bool has_gap = false;
    for (size_t i = 0; i < text.size; i++)
        has_gap |= is_one_of(text.data[i], " \t*/:=" WORD_SEPARATORS);
    if (!has_gap) return false;
    span rest = text;
    const span first = span_take_token(&rest, WORD_SEPARATORS "*/:=-+.\"");
    return classify_text(first) == TEXT_WORD ||
           classify_text(span_take_token(&rest, WORD_SEPARATORS)) == TEXT_WORD;
}

static void count_loss(entry_sink *entries, size_t line, span text) {
    if (!hides_word(text) || entries->lost_lines++ > 0) return;
    text = span_clip(text, NOTE_TEXT_SIZE);
    memcpy(entries->first_lost, text.data, text.size);
    entries->first_lost[text.size] = '\0';
    entries->first_lost_line = line;
}

void sink_note_losses(entry_sink *entries, size_t lines) {
    enum { LEAST_LOST = 2, MOST_LINES_PER_LOSS = 100 };
    if (entries->lost_lines >= LEAST_LOST && entries->lost_lines >= lines / MOST_LINES_PER_LOSS)
        listener_tell(entries->listener, WL_NOTE_MANY_SKIPPED, entries->first_lost_line,
                      span_of(entries->first_lost));
}

void sink_note(entry_sink *entries, wl_note note, size_t line, span text) {
    if (note == WL_NOTE_NOT_A_WORD && entries->listener.report) count_loss(entries, line, text);
    entries->refused += note == WL_NOTE_NOT_A_WORD || note == WL_NOTE_TOO_LONG || note == WL_NOTE_DIGITS;
    listener_tell(entries->listener, note, line, text);
}

wl_status sink_accept(entry_sink *entries, span text, double weight, size_t line) {
    word *const parsed = &entries->parsed;
    if (parsed->is_digits && !entries->digits_are_words) {
        sink_note(entries, WL_NOTE_DIGITS, line, text);
        return WL_OK;
    }
    entries->words_seen++;
    entries->case_balance += parsed->has_capital ? -1 : 1;
    if (parsed->length < entries->min_length || parsed->length > entries->max_length) return WL_OK;
    if (parsed->has_capital && entries->lowercase_only) {
        sink_note(entries, WL_NOTE_CAPITAL, line, text);
        return WL_OK;
    }
    return entries->take(entries->context, parsed, weight);
}

wl_status entry_parse(span text, word *out) {
    span stem = text;
    while (stem.size > 0 && is_digit(stem.data[stem.size - 1]))
        stem.size--;
    return word_parse(stem.size < text.size && ends_in_hangul(stem) ? stem : text, out);
}

wl_status sink_offer(entry_sink *entries, span text, double weight, size_t line) {
    const wl_status status = entry_parse(text, &entries->parsed);
    if (status == WL_OK) return sink_accept(entries, text, weight, line);
    sink_note(entries, status == WL_ERROR_WORD_LENGTH ? WL_NOTE_TOO_LONG : WL_NOTE_NOT_A_WORD, line, text);
    return WL_OK;
}

wl_status sink_offer_weighted(entry_sink *entries, span text, span weight, size_t line) {
    double value = 0;
    const bool readable =
        weight.size == 0 || (number_parse_among(weight, entries->grouping_points, &value) && value >= 0);
    if (entries->has_ranks && weight.size > 0) value = 1 / (value > 0 ? value : 0.5);
    const size_t seen_before = entries->words_seen;
    const wl_status status = sink_offer(entries, text, readable ? value : 0, line);
    if (!readable && entries->words_seen > seen_before) sink_note(entries, WL_NOTE_BAD_WEIGHT, line, weight);
    return status;
}
