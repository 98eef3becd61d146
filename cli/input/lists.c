#include "input/lists.h"

#include <unistd.h>

#include "input/load_notes.h"
#include "input/text.h"
#include "system/platform.h"

static const option_id file_options[] = {OPT_WORDS, OPT_COMMON, OPT_EXCLUDE, OPT_ENDS};

static size_t standard_input_uses(const invocation *call) {
    size_t uses = 0;
    for (size_t i = 0; i < COUNT_OF(file_options); i++)
        for (size_t j = 0; j < call->values[file_options[i]].count; j++)
            uses += is_standard_input(call->values[file_options[i]].items[j]);
    return uses;
}

void lists_leave_standard_input(const invocation *call, const char *purpose) {
    if (standard_input_uses(call) > 0)
        fail("standard input cannot hold both a word list and %s; put one of them in a file", purpose);
}

unsigned chosen_builtin(const invocation *call) {
    allow_one_of(call, OPTION(OPT_BUILTIN) | OPTION(OPT_WORDS));
    allow_one_of(call, OPTION(OPT_BUILTIN) | OPTION(OPT_LIST));
    if (has_option(call, OPT_WORDS) || has_option(call, OPT_LIST)) return 0;
    const bool is_game =
        has_option(call, OPT_BUILTIN) ? option_is(call, OPT_BUILTIN, "game") : call->command->plays;
    return is_game ? WL_BUILTIN_GAME : WL_BUILTIN_STANDARD;
}

/* Narrows the lengths that a command needs to those of --lengths. */
static length_range kept_lengths(const invocation *call, length_range needed) {
    const char *const text = option_text(call, OPT_LENGTHS);
    length_range kept;
    if (!text) return needed;
    if (!range_parse(span_of(text), WL_MAX_LETTERS, &kept))
        fail("--lengths takes a rising range from 1 to %d, such as 3-6, not '%s'", WL_MAX_LETTERS, text);
    const size_t length = option_number(call, OPT_LENGTH, kept.least);
    if (length < kept.least || length > kept.most)
        fail("--length %zu is outside --lengths %s; keep one", length, text);
    const length_range both = {larger(needed.least, kept.least), smaller(needed.most, kept.most)};
    return both.least <= both.most ? both : kept;
}

static void apply_accents(const invocation *call, wl_builder *builder) {
    const char *const given = option_text(call, OPT_KEEP_LETTERS);
    if (given && !has_option(call, OPT_IGNORE_ACCENTS)) fail("--keep-letters goes with --ignore-accents");
    if (!has_option(call, OPT_IGNORE_ACCENTS)) return;
    byte_list letters = {0};
    for (span rest = span_of(given ? given : ""), part; (part = span_take_token(&rest, ",")).size > 0;)
        must(bytes_append(&letters, part.data, part.size));
    if (given && (wl_word_normalize(letters.items, NULL, NULL) != WL_OK || strpbrk(given, "0123456789")))
        fail("--keep-letters takes letters, such as ñ or äöü, not '%s'", given);
    must(wl_builder_ignore_accents(builder, letters.items));
    free(letters.items);
}

static void apply_file_settings(const invocation *call, wl_builder *builder) {
    must(wl_builder_set(builder, WL_SET_COLUMN, option_number(call, OPT_COLUMN, 0)));
    must(wl_builder_set(builder, WL_SET_THREADS, thread_count(call)));
    must(wl_builder_set(builder, WL_SET_SPLIT, has_option(call, OPT_SPLIT)));
    must(wl_builder_set_layout(builder, option_text(call, OPT_LAYOUT)));
    for (size_t i = 0; i < call->values[OPT_KEY].count; i++)
        must(wl_builder_add_key(builder, call->values[OPT_KEY].items[i]));
    const wl_status status = wl_builder_set_encoding(builder, option_text(call, OPT_ENCODING));
    if (status == WL_ERROR_ENCODING)
        fail("--encoding does not know '%s'; try latin1, cp1252 or cp949, or see 'iconv -l'",
             option_text(call, OPT_ENCODING));
    must(status);
}

static void apply_settings(const invocation *call, length_range lengths, wl_builder *builder) {
    if (standard_input_uses(call) > 1)
        fail("standard input can be read only once; put one of the lists in a file");
    allow_one_of(call, OPTION(OPT_KEY) | OPTION(OPT_COLUMN) | OPTION(OPT_SPLIT));
    if (!option_is(call, OPT_LAYOUT, "table")) allow_one_of(call, OPTION(OPT_LAYOUT) | OPTION(OPT_COLUMN));
    allow_one_of(call, OPTION(OPT_LAYOUT) | OPTION(OPT_SPLIT));
    const bool has_file = has_option(call, OPT_WORDS) || has_option(call, OPT_COMMON) ||
                          has_option(call, OPT_EXCLUDE) || has_option(call, OPT_ENDS);
    for (option_id id = OPT_LAYOUT; id <= OPT_ENCODING; id++)
        if (has_option(call, id) && !has_file)
            fail("--%s is about a list file; name one with -w", options[id].name);

    apply_accents(call, builder);
    lengths = kept_lengths(call, lengths);
    must(wl_builder_set(builder, WL_SET_MIN_LENGTH, lengths.least));
    must(wl_builder_set(builder, WL_SET_MAX_LENGTH, lengths.most));
    must(wl_builder_set(builder, WL_SET_LOWERCASE_ONLY, has_option(call, OPT_LOWERCASE_ONLY)));
    must(wl_builder_set(builder, WL_SET_ONLY_COMMON, has_option(call, OPT_ONLY_COMMON)));
    must(wl_builder_set(builder, WL_SET_TOP, option_number(call, OPT_TOP, 0)));
    apply_file_settings(call, builder);
}

static const char *way_out(const invocation *call, wl_status status) {
    if (status == WL_ERROR_ENCODING)
        return has_option(call, OPT_ENCODING)
                   ? "; try another --encoding"
                   : "; name its encoding with --encoding (latin1, cp1252, cp949, ...)";
    if (status == WL_ERROR_LAYOUT)
        return has_option(call, OPT_COLUMN) || has_option(call, OPT_LAYOUT)
                   ? "; try another --column"
                   : "; use --column N if the words are in one column, --split if everything is words, or "
                     "--layout";
    if (status == WL_ERROR_KEY) return "; pick with --key NAME";
    return status == WL_ERROR_LIMIT || status == WL_ERROR_MEMORY ? "; use a smaller list" : "";
}

static void add_files(const invocation *call, option_id id, wl_role role, wl_builder *builder,
                      load_notes *notes) {
    for (size_t i = 0; i < call->values[id].count; i++) {
        const char *const path = call->values[id].items[i];
        const wl_status status = is_standard_input(path)
                                     ? wl_builder_add_descriptor(builder, role, STDIN_FILENO)
                                     : wl_builder_add_file(builder, role, path);
        if (status != WL_OK)
            fail("%s: %s%s", input_name(path), wl_builder_error(builder), way_out(call, status));
        load_notes_report(notes, input_name(path));
    }
}

static void add_inline(const invocation *call, option_id id, wl_role role, wl_builder *builder) {
    for (size_t i = 0; i < call->values[id].count; i++) {
        span rest = span_of(call->values[id].items[i]);
        byte_list text = {0};
        size_t words = 0;
        for (span field; (field = span_take_token(&rest, ",;[]")).size > 0; words++) {
            must(bytes_set(&text, span_unquote(field)));
            require_word(text.items);
            must(wl_builder_add_word(builder, role, text.items, 0));
        }
        free(text.items);
        if (words == 0 && role == WL_LISTED) fail("--list has no words; write them as --list hot,dot,dog");
    }
}

wl_lexicon *lists_load(const invocation *call, length_range lengths, list_purpose purpose) {
    const unsigned builtin = chosen_builtin(call);
    wl_builder *builder;
    load_notes notes = {.is_full_account = purpose == FOR_LISTING};
    if (has_option(call, OPT_WORDS)) heap_prefer_huge_pages();
    must(wl_builder_new(&builder));
    apply_settings(call, lengths, builder);
    must(wl_builder_set_listener(builder, load_notes_add, &notes));

    if (builtin)
        must(wl_builder_add_builtin_list(
            builder, builtin | (purpose == FOR_GENERATING ? WL_BUILTIN_PAR_ON_BOTH : 0U)));
    add_files(call, OPT_WORDS, WL_LISTED, builder, &notes);
    add_inline(call, OPT_LIST, WL_LISTED, builder);
    load_notes_report(&notes, "--list");
    add_files(call, OPT_COMMON, WL_COMMON, builder, &notes);
    add_files(call, OPT_EXCLUDE, WL_EXCLUDED, builder, &notes);
    add_inline(call, OPT_AVOID, WL_EXCLUDED, builder);

    wl_lexicon *lexicon;
    const wl_status status = wl_builder_finish(builder, thread_count(call), &lexicon);
    if (status == WL_ERROR_KEY) fail("--key: %s; leave it out to see the names", wl_builder_error(builder));
    must(status);
    load_notes_report(&notes, "the list");
    wl_builder_free(builder);
    return lexicon;
}

wl_lexicon *lists_load_option(const invocation *call, option_id id) {
    wl_builder *builder;
    wl_lexicon *lexicon;
    must(wl_builder_new(&builder));
    /* In this role, as for --common, the encoding and layout of the main list apply only if they are needed.
     */
    apply_file_settings(call, builder);
    load_notes notes = {0};
    must(wl_builder_set_listener(builder, load_notes_add, &notes));
    add_files(call, id, WL_COMMON, builder, &notes);
    must(wl_builder_finish(builder, 1, &lexicon));
    wl_builder_free(builder);
    return lexicon;
}

int report_no_words(size_t length) {
    if (length)
        say("the list has no words of %zu letter%s; 'wordladder words' shows how it was read", length,
            plural(length));
    else
        say("no words are left in the list; 'wordladder words' shows why");
    return EXIT_NO;
}
