#include <inttypes.h>

#include "commands/commands.h"
#include "input/hangul.h"
#include "input/text.h"
#include "output/ladder_notes.h"
#include "output/ladders.h"
#include "output/syllables.h"
#include "text/escapes.h"
#include "text/fields.h"

/* What solve --json printed. */
static void read_json(span text, owned_texts *words) {
    json_t *const answer = json_loadb(text.data, text.size, JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *const ladder = json_object_get(answer, "ladder");
    bool are_words = json_is_array(ladder);
    for (size_t i = 0; are_words && i < json_array_size(ladder); i++) {
        are_words = json_is_string(json_array_get(ladder, i));
        if (are_words) must(owned_texts_push(words, span_of(json_string_value(json_array_get(ladder, i)))));
    }
    json_decref(answer);
    if (!are_words)
        fail("the JSON is not one object with a \"ladder\" of words, as 'wordladder solve --json' prints");
}

static void read_fields(const byte_list *text, bool has_comments, owned_texts *words) {
    bool is_open = false;
    for (span rest = bytes_span(text); rest.size > 0;) {
        span line = span_trim(span_take_line(&rest));
        if (has_comments && is_filler_line(line)) continue;
        /* An array's brackets stand at the ends of its lines. */
        if (span_starts(line, "[") && words->count == 0) {
            line = span_after(line, 1);
            is_open = true;
        }
        while (line.size > 0 && is_one_of(line.data[line.size - 1], "];,"))
            if (line.data[--line.size] == ']') is_open = false;
        for (span field; (field = take_field(&line)).size > 0;) {
            must(owned_texts_push(words, field));
            char *const word = words->items[words->count - 1];
            word[escapes_decode(word, field.size)] = '\0';
        }
    }
    if (is_open) fail("the array has no closing ], so part of the ladder may be missing");
}

static void read_ladder(const invocation *call, owned_texts *words) {
    byte_list text = {0};
    if (call->operands.count == 0) {
        lists_leave_standard_input(call, "the ladder");
        text = input_read_all(NULL);
    }
    for (size_t i = 0; i < call->operands.count; i++) {
        append_text(&text, call->operands.items[i]);
        append_text(&text, " ");
    }
    if (span_starts(span_trim(bytes_span(&text)), "{"))
        read_json(bytes_span(&text), words);
    else
        read_fields(&text, call->operands.count == 0, words);
    free(text.items);
    if (words->count == 0)
        fail("there is no ladder to check; give its words, as in 'wordladder check cold cord card'");
}

static void print_check_json(const wl_check *check, size_t steps) {
    json_t *const answer = json_pack("{s:b, s:I, s:o}", "valid", check->fault == WL_VALID, "steps",
                                     (json_int_t)steps, "par", json_steps(check->par));
    if (check->fault != WL_VALID) {
        json_object_set_new(answer, "bad_step", json_integer((json_int_t)check->bad_step));
        json_object_set_new(answer, "reason", json_string(wl_name("fault", check->fault)));
    }
    print_json(answer);
}

static void print_check(const engine *source, const wl_check *check, const char *const *words, size_t steps) {
    const char *const plain = style(STYLE_PLAIN);
    if (check->fault == WL_VALID) {
        printf("%svalid%s: %zu step%s, ", style(STYLE_GOOD), plain, steps, plural(steps));
        if (steps == (size_t)check->par)
            puts("which is par");
        else
            printf("%zu over par (%" PRId32 ")\n", steps - (size_t)check->par, check->par);
        return;
    }
    const char *const from = words[check->bad_step - 1], *const to = words[check->bad_step];
    printf("%snot valid%s: at step %zu, ", style(STYLE_BAD), plain, check->bad_step);
    if (check->fault == WL_UNKNOWN_WORD) {
        printf("'%s' is not in the list\n", to);
        return;
    }
    byte_list parts = {0};
    append_changed_parts(source, from, to, &parts);
    printf("'%s' is not one step from '%s'%s\n", to, from, parts.count > 0 ? parts.items : "");
    free(parts.items);
}

static int run(const invocation *call) {
    owned_texts given = {0};
    length_range lengths = ALL_LENGTHS;
    read_ladder(call, &given);
    for (size_t i = 0; i < given.count; i++)
        lengths = range_with(lengths, require_word(given.items[i]));
    engine source = engine_open(call, lengths);

    const char *const *const words = owned_texts_view(&given);
    note_on_hangul(&source, words, given.count);
    const wl_check *check;
    must(wl_search_check(source.search, words, given.count, &check));
    if (has_option(call, OPT_JSON))
        print_check_json(check, given.count - 1);
    else
        print_check(&source, check, words, given.count - 1);
    if (check->fault == WL_UNKNOWN_WORD) note_why_unlisted(&source, words[check->bad_step]);
    const int status = check->fault == WL_VALID ? EXIT_YES : EXIT_NO;
    engine_close(&source);
    owned_texts_free(&given);
    return status;
}

const command check_command = {
    .name = "check",
    .operands = "[WORD...]",
    .summary = "judge a ladder against par",
    .details = "Says whether a ladder is legal, and how it compares with the shortest between its ends. "
               "Without words, it reads the ladder from standard input: a line, an array, or solve's JSON.",
    .examples = "wordladder check cold cord card ward warm\n"
                "echo 'head -> heal -> teal -> tell -> tall -> tail' | wordladder check\n",
    .most_operands = SIZE_MAX,
    .options = GRAPH_OPTIONS,
    .run = run,
};
