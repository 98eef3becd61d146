#include "read/reader.h"

#include "read/blocks.h"
#include "read/layout_rules.h"

static const struct {
    const char *signatures;
    message_id message;
    const char *compressor;
} foreign_formats[] = {
    {"pk\3\4*|pk\5\6*", MESSAGE_zip_file, NULL},     {"\xD0\xCF\x11\xE0*", MESSAGE_office_file, NULL},
    {"sqlite format 3*", MESSAGE_sqlite_file, NULL}, {"%pdf-*", MESSAGE_pdf_file, NULL},
    {"{\\rtf*", MESSAGE_rich_text_file, NULL},       {"<?xml*", MESSAGE_xml_file, NULL},
    {"<!doctype*|<html*", MESSAGE_web_page, NULL},   {"\x1F\x8B*", MESSAGE_compressed_twice, NULL},
    {"bzh91ay*", MESSAGE_compressed, "bzip2"},       {"\3757zxz*", MESSAGE_compressed, "xz"},
    {"(\xB5/\xFD*", MESSAGE_compressed, "zstd"},     {"7z\xBC\xAF*", MESSAGE_compressed, "7-Zip"},
};

static wl_status refuse_foreign(span start, problem *why) {
    for (size_t i = 0; i < COUNT_OF(foreign_formats); i++)
        if (span_is_named(span_trim(start), foreign_formats[i].signatures))
            return problem_set(why, foreign_formats[i].message, foreign_formats[i].compressor);
    /* UTF-16 without its mark has a NUL in every other byte, as long as the text is Latin. */
    if (!memchr(start.data, '\0', start.size)) return WL_OK;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < start.size; i++)
        zeros[i % 2] += start.data[i] == '\0';
    if (zeros[0] + zeros[1] <= start.size / 4 || (zeros[0] && zeros[1])) return WL_OK;
    return problem_set(why, MESSAGE_unmarked_utf16, zeros[1] ? "UTF-16LE" : "UTF-16BE");
}

static wl_status decide(const window *input, read_options options, layout *found) {
    const span sample = window_sample(input);
    TRY(window_check(input, sample, input->line));
    if (options.only_if_needed) {
        const wl_status status = layout_decide(sample, input->line, (layout_request){0}, found, input->why);
        if (status != WL_ERROR_LAYOUT) return status;
    }
    const wl_status status = layout_decide(sample, input->line, options.layout, found, input->why);
    /* The start of a long line may explain the lines above it, but does not overrule them. */
    const span whole = window_lines(input);
    if (status != WL_ERROR_LAYOUT || whole.size == sample.size || whole.size == 0) return status;
    return layout_decide(whole, input->line, options.layout, found, input->why);
}

static wl_status read_code(window *input, read_options options, entry_sink *entries) {
    TRY(window_widen(input, true));
    TRY(window_check(input, input->text, input->line));
    return collections_read(input->text, input->line, options.keys, !options.only_if_needed, entries,
                            input->why);
}

static wl_status read_text(line_reader *lines, read_options options) {
    window *const input = lines->input;
    entry_sink *const entries = lines->entries;
    const layout *const found = &lines->layout;
    TRY(window_advance(input, 0, 0));
    if (options.layout.kind != LAYOUT_CODE) TRY(refuse_foreign(input->text, input->why));
    if (stream_looks_utf8(input->stream))
        sink_note(entries, WL_NOTE_LOOKS_UTF8, 0, span_of(options.encoding));
    /* A long preamble of comments says nothing about the layout. */
    while (found->kind == LAYOUT_EMPTY) {
        if (input->text.size == 0) return WL_OK;
        TRY(decide(input, options, &lines->layout));
        if (found->kind == LAYOUT_EMPTY) TRY(lines_read_block(lines));
    }
    entries->digits_are_words = found->digits;
    entries->has_ranks = found->has_ranks;
    layout_describe(found, input->why);
    sink_note(entries, WL_NOTE_LAYOUT, 0, span_of(input->why->text));
    if (found->kind == LAYOUT_CODE) return read_code(input, options, entries);
    if (found->kind == LAYOUT_TABLE) TRY(lines_settle_points(lines));
    TRY(lines_read_block(lines));
    if (found->kind == LAYOUT_LINES) TRY(blocks_read(lines, options.threads));
    while (input->text.size > 0)
        TRY(lines_read_block(lines));
    sink_note_losses(entries, input->line);
    return WL_OK;
}

wl_status read_list(origin from, read_options options, entry_sink *entries, problem *why) {
    window input;
    const encoding_choice encoding = {options.encoding, options.only_if_needed};
    TRY(window_open(&input, from, encoding, why));
    line_reader lines = {.input = &input, .entries = entries};
    const wl_status status = read_text(&lines, options);
    free(lines.scanned);
    window_close(&input);
    if (status != WL_OK || entries->words_seen > 0 || (entries->may_be_empty && entries->refused == 0))
        return status;
    return problem_set(why, entries->refused == 0 ? MESSAGE_empty_list : MESSAGE_no_words);
}
