#include "input/lists.h"

#include <sys/stat.h>
#include <unistd.h>

#include "input/load_notes.h"
#include "input/text.h"
#include "system/platform.h"

static bool is_source(option_id id, wl_option_kind kind) {
    return option_at(id)->shared && option_at(id)->shared->kind == kind;
}

static size_t standard_input_uses(const invocation *call) {
    size_t uses = 0;
    for (option_id id = 0; id < option_count(); id++)
        for (size_t i = 0; is_source(id, WL_OPTION_FILES) && i < call->values[id].count; i++)
            if (is_standard_input(call->values[id].items[i])) uses++;
    return uses;
}

void lists_leave_standard_input(const invocation *call, const char *purpose) {
    if (standard_input_uses(call) > 0)
        fail("standard input cannot hold both a word list and %s; put one of them in a file", purpose);
}

static const char *way_out(const invocation *call, wl_status status) {
    if (status == WL_ERROR_ENCODING)
        return has_option(call, list_option("encoding"))
                   ? "; try another --encoding"
                   : "; name its encoding with --encoding (latin1, cp1252, cp949, ...)";
    if (status == WL_ERROR_LAYOUT)
        return has_option(call, list_option("column")) || has_option(call, list_option("layout"))
                   ? "; try another --column"
                   : "; use --column N if the words are in one column, --split if everything is words, or "
                     "--layout";
    if (status == WL_ERROR_KEY) return "; pick with --key NAME";
    return status == WL_ERROR_LIMIT || status == WL_ERROR_MEMORY ? "; use a smaller list" : "";
}

static void add_files(const invocation *call, option_id id, wl_builder *builder, load_notes *notes) {
    const wl_role role = option_at(id)->shared->role;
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

static void add_inline(const invocation *call, option_id id, wl_builder *builder, load_notes *notes) {
    const wl_role role = option_at(id)->shared->role;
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
    load_notes_report(notes, "--list");
}

static wl_builder *start_builder(const invocation *call, length_range lengths, wl_purpose purpose,
                                 load_notes *notes) {
    wl_builder *builder;
    must(wl_builder_new(&builder));
    must(wl_builder_set(builder, WL_SET_MIN_LENGTH, lengths.least));
    must(wl_builder_set(builder, WL_SET_MAX_LENGTH, lengths.most));
    must(wl_builder_set(builder, WL_SET_THREADS, thread_count(call)));
    must(wl_builder_set_listener(builder, load_notes_add, notes));
    must(wl_builder_configure(builder, call->shared, purpose));
    return builder;
}

wl_lexicon *lists_load(const invocation *call, length_range lengths, list_purpose purpose) {
    if (standard_input_uses(call) > 1)
        fail("standard input can be read only once; put one of the lists in a file");
    if (has_option(call, list_option("words"))) heap_prefer_huge_pages();
    load_notes notes = {.is_full_account = purpose == FOR_LISTING};
    wl_builder *const builder = start_builder(
        call, lengths, purpose == FOR_GENERATING ? WL_FOR_GENERATING : WL_FOR_SEARCHING, &notes);
    for (option_id id = OWN_OPTIONS; id < option_count(); id++) {
        if (is_source(id, WL_OPTION_FILES)) add_files(call, id, builder, &notes);
        if (is_source(id, WL_OPTION_WORDS)) add_inline(call, id, builder, &notes);
    }

    wl_lexicon *lexicon;
    const wl_status status = wl_builder_finish(builder, thread_count(call), &lexicon);
    if (status == WL_ERROR_KEY) fail("--key: %s; leave it out to see the names", wl_builder_error(builder));
    must(status);
    load_notes_report(&notes, "the list");
    wl_builder_free(builder);
    return lexicon;
}

/* Opening a named pipe again would wait for a writer that has gone. */
static bool is_regular_file(const char *path) {
    struct stat file;
    return !is_standard_input(path) && stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

static bool add_files_again(const invocation *call, option_id id, wl_builder *builder) {
    for (size_t i = 0; i < call->values[id].count; i++) {
        const char *const path = call->values[id].items[i];
        if (!is_regular_file(path) ||
            wl_builder_add_file(builder, option_at(id)->shared->role, path) != WL_OK)
            return false;
    }
    return true;
}

wl_lexicon *lists_reload(const invocation *call, length_range lengths) {
    load_notes no_notes = {0};
    wl_builder *const builder = start_builder(call, lengths, WL_FOR_SEARCHING, &no_notes);
    must(wl_builder_set_listener(builder, NULL, NULL));
    bool is_whole = true;
    for (option_id id = OWN_OPTIONS; id < option_count() && is_whole; id++) {
        if (is_source(id, WL_OPTION_FILES)) is_whole = add_files_again(call, id, builder);
        if (is_source(id, WL_OPTION_WORDS)) add_inline(call, id, builder, &no_notes);
    }
    wl_lexicon *lexicon;
    is_whole = is_whole && wl_builder_finish(builder, thread_count(call), &lexicon) == WL_OK;
    wl_builder_free(builder);
    return is_whole ? lexicon : NULL;
}

bool lists_are_inline(const invocation *call) {
    return !call->summary->builtin && !has_option(call, list_option("words"));
}

wl_lexicon *lists_load_ends(const invocation *call) {
    load_notes notes = {0};
    wl_builder *const builder = start_builder(call, ALL_LENGTHS, WL_FOR_ENDS, &notes);
    add_files(call, OPT_ENDS, builder, &notes);
    wl_lexicon *lexicon;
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
