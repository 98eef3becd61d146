#include "console/json.h"

#include "console/progress.h"
#include "text/letters.h"

static void *allocate_for_json(size_t size) {
    return must_have(allocate(size, 1));
}

void json_start(void) {
    json_set_alloc_funcs(allocate_for_json, free);
}

static void put_escape(int32_t code) {
    enum { FIRST_PAIRED = 0x10000, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };
    if (code < FIRST_PAIRED)
        printf("\\u%04X", (unsigned)code);
    else
        printf("\\u%04X\\u%04X", (unsigned)(HIGH_SURROGATE + (code - FIRST_PAIRED) / SURROGATES),
               (unsigned)(LOW_SURROGATE + (code - FIRST_PAIRED) % SURROGATES));
}

/* Jansson escapes only the first 32 characters, but others control a terminal too. */
static void put_escaping_hidden(span json) {
    const char *unwritten = json.data;
    while (json.size > 0) {
        int32_t code;
        const size_t size = larger(1, utf8_decode(json, &code));
        if (code > '~' && character_is_hidden(code)) {
            fwrite(unwritten, 1, (size_t)(json.data - unwritten), stdout);
            put_escape(code);
            unwritten = json.data + size;
        }
        json = span_after(json, size);
    }
    fputs(unwritten, stdout);
}

void print_json(json_t *value) {
    progress_clear();
    char *const text = must_have(json_dumps(must_have(value), JSON_ENCODE_ANY | JSON_COMPACT));
    put_escaping_hidden(span_of(text));
    putchar('\n');
    output_check();
    free(text);
    json_decref(value);
}

json_t *json_words(const char *const *words, size_t count) {
    json_t *const array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, json_string(words[i]));
    return array;
}

json_t *json_steps(int32_t steps) {
    return steps == WL_NO_LADDER ? json_null() : json_integer(steps);
}

json_t *case_json(wl_case given) {
    return json_pack("{s:s, s:s, s:o}", "begin", given.begin, "target", given.target, "words",
                     json_words(given.words, given.count));
}
