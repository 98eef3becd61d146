#include "read/reader.h"

#include "base/array.h"
#include "read/blocks.h"

static const struct {
    const char *signature, *seems;
} foreign_formats[] = {
    {"PK\3\4", "a zip archive or a workbook; unpack it, or save the sheet as CSV"},
    {"PK\5\6", "an empty zip archive"},
    {"\xD0\xCF\x11\xE0", "an Excel workbook or a Word document; save it as CSV or plain text"},
    {"%PDF-", "a PDF document; save its words as plain text"},
    {"{\\rtf", "a rich-text document; save it as plain text"},
    {"<?xml", "XML; save its words as plain text"},
    {"<!DOCTYPE", "a web page; download the raw list, or name its layout as code"},
    {"<!doctype", "a web page; download the raw list, or name its layout as code"},
    {"<html", "a web page; download the raw list, or name its layout as code"},
    {"\x1F\x8B", "compressed twice; run gunzip on it once"},
    {"BZh91AY", "compressed with bzip2; unpack it first"},
    {"\3757zXZ", "compressed with xz; unpack it first"},
    {"\x28\xB5\x2F\xFD", "compressed with zstd; unpack it first"},
    {"7z\xBC\xAF", "a 7-Zip archive; unpack it first"},
};

/* UTF-16 without its mark has a NUL in every other byte, as long as the text is Latin. */
static const char *unmarked_utf16(span sample) {
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample.size; i++)
        zeros[i % 2] += sample.data[i] == '\0';
    if (zeros[1] > sample.size / 4 && zeros[0] == 0) return "UTF-16LE";
    return zeros[0] > sample.size / 4 && zeros[1] == 0 ? "UTF-16BE" : NULL;
}

static wl_status refuse_foreign(span sample, problem *why) {
    const span start = span_trim(sample);
    for (size_t i = 0; i < COUNT_OF(foreign_formats); i++)
        if (span_starts(start, foreign_formats[i].signature))
            return problem_set(why, WL_ERROR_CONTENT, "seems to be %s", foreign_formats[i].seems);
    const char *const nul = memchr(sample.data, '\0', sample.size);
    if (!nul) return WL_OK;
    const char *const encoding = unmarked_utf16(sample);
    if (encoding)
        return problem_set(why, WL_ERROR_ENCODING,
                           "is not UTF-8: line 1 seems to be %s without a byte-order mark", encoding);
    return refuse_nul(1 + count_lines(span_between(sample.data, nul)), why);
}

static wl_status decide(const window *input, read_options options, layout *found) {
    const span sample = window_sample(input);
    TRY(window_check(input, sample, input->line));
    if (options.only_if_needed) {
        const wl_status status = layout_decide(sample, input->line, (layout_request){0}, found, input->why);
        if (status != WL_ERROR_LAYOUT) return status;
    }
    return layout_decide(sample, input->line, options.layout, found, input->why);
}

static wl_status read_code(window *input, read_options options, entry_sink *entries) {
    TRY(window_widen(input, true));
    TRY(window_check(input, input->text, input->line));
    return collections_read(input->text, input->line, options.keys, !options.only_if_needed, entries,
                            input->why);
}

static wl_status read_text(window *input, read_options options, entry_sink *entries) {
    TRY(window_advance(input, 0, 0));
    if (options.layout.kind != LAYOUT_CODE) TRY(refuse_foreign(input->text, input->why));
    if (stream_looks_utf8(input->stream))
        sink_note(entries, WL_NOTE_LOOKS_UTF8, 0, span_of(options.encoding));

    layout found;
    line_reader lines = {.input = input, .entries = entries, .layout = &found};
    wl_status status = decide(input, options, &found);
    /* A long preamble of comments says nothing about the layout. */
    while (status == WL_OK && found.kind == LAYOUT_EMPTY && input->text.size > 0) {
        status = lines_read_block(&lines);
        if (status == WL_OK) status = decide(input, options, &found);
    }
    if (status == WL_OK && found.kind != LAYOUT_EMPTY) {
        entries->digits_are_words = found.digits;
        entries->has_ranks = found.table.has_ranks;
        sink_note(entries, WL_NOTE_LAYOUT, 0, span_of(found.description));
    }
    if (status == WL_OK && found.kind == LAYOUT_CODE) return read_code(input, options, entries);
    if (status == WL_OK && found.kind == LAYOUT_TABLE) status = lines_settle_points(&lines);
    if (status == WL_OK && found.kind == LAYOUT_LINES) status = lines_read_block(&lines);
    if (status == WL_OK && found.kind == LAYOUT_LINES) status = blocks_read(&lines, options.threads);
    while (status == WL_OK && input->text.size > 0)
        status = lines_read_block(&lines);
    line_reader_free(&lines);
    return status;
}

wl_status read_list(origin from, read_options options, entry_sink *entries, problem *why) {
    window input;
    const encoding_choice encoding = {options.encoding, options.only_if_needed};
    TRY(window_open(&input, from, encoding, why));
    const wl_status status = read_text(&input, options, entries);
    window_close(&input);
    if (status != WL_OK || entries->words_seen > 0 || (entries->may_be_empty && entries->refused == 0))
        return status;
    if (entries->refused == 0)
        return problem_set(why, WL_ERROR_CONTENT,
                           "has no words: it is empty, or holds only headings and comments");
    return problem_set(why, WL_ERROR_CONTENT,
                       "has no words: a word is all letters or all digits, and has at most %d of them",
                       WL_MAX_LETTERS);
}
