/* From builder to lexicon: merge repeats, apply the exclusions, then "only common", then "top". */
#include "base/parallel.h"
#include "lexicon/builder.h"
#include "lexicon/lexicon.h"

/* Below this, starting a thread takes longer than the work. */
enum { BYTES_WORTH_THREADS = 1 << 20 };

typedef struct {
    double weight;
    uint32_t number;
} ranked_word;

static wl_status compact_length(void *context, unsigned worker, size_t length) {
    (void)worker;
    wl_lexicon *const lexicon = context;
    return word_set_compact(&lexicon->sections[length].words, lexicon->seed);
}

static void drop(const wl_builder *builder, word_set *words, size_t number, wl_note reason) {
    words->marks.items[number] |= MARK_DROPPED;
    listener_tell(builder->listener, reason, 0, span_of(word_set_text(words, number)));
}

static int heaviest_first(const void *a, const void *b) {
    const ranked_word *const first = a, *const second = b;
    if (first->weight != second->weight) return first->weight > second->weight ? -1 : 1;
    return first->number < second->number ? -1 : 1;
}

static wl_status keep_top(const wl_builder *builder, word_set *words, size_t top) {
    ranked_word *const ranking = allocate(word_set_size(words), sizeof *ranking);
    if (!ranking) return WL_ERROR_MEMORY;
    size_t count = 0;
    for (uint32_t number = 0; number < word_set_size(words); number++)
        if (!(words->marks.items[number] & MARK_DROPPED))
            ranking[count++] = (ranked_word){word_set_weight(words, number), number};
    qsort(ranking, count, sizeof *ranking, heaviest_first);
    for (size_t i = top; i < count; i++)
        drop(builder, words, ranking[i].number, WL_NOTE_PAST_TOP);
    free(ranking);
    return WL_OK;
}

static wl_status filter(const wl_builder *builder, word_set *words, unsigned common_mark) {
    const size_t top = builder->settings[WL_SET_TOP];
    const bool only_common = builder->settings[WL_SET_ONLY_COMMON],
               past_top = top && word_set_size(words) > 0;
    if (word_set_size(&builder->excluded) == 0 && !only_common && !past_top) return WL_OK;
    for (size_t number = 0; number < word_set_size(words); number++) {
        if (word_set_find(&builder->excluded, span_of(word_set_key(words, number))) != NO_WORD)
            drop(builder, words, number, WL_NOTE_EXCLUDED);
        else if (only_common && !(words->marks.items[number] & common_mark))
            drop(builder, words, number, WL_NOTE_UNCOMMON);
        else if (top && !(words->marks.items[number] & MARK_ACCEPTED))
            drop(builder, words, number, WL_NOTE_PAST_TOP);
    }
    if (past_top) TRY(keep_top(builder, words, top));
    return word_set_compact(words, builder->seed);
}

static void weigh(section *part) {
    for (size_t number = 0; number < part->words.weights.count; number++) {
        const double weight = part->words.weights.items[number];
        if (weight > part->heaviest) part->heaviest = weight;
        if (weight > 0 && (part->lightest == 0 || weight < part->lightest)) part->lightest = weight;
    }
}

static wl_status fill(wl_builder *builder, unsigned threads, wl_lexicon *lexicon) {
    lexicon->seed = builder->seed;
    lexicon->common_mark = builder->has_common_list ? MARK_COMMON : MARK_COMMON_BY_DEFAULT;
    lexicon->has_builtin = builder->has_builtin;
    lexicon->mostly_lower_case = builder->case_balance > 0;
    for (size_t length = 0; length < builder->by_length.count; length++) {
        lexicon->sections[length].words = builder->by_length.items[length];
        lexicon->longest = length;
    }
    builder->by_length.count = 0;
    lexicon->ignores_accents = builder->ignores_accents;
    if (builder->ignores_accents) TRY(bytes_set(&lexicon->kept_letters, bytes_span(&builder->kept_letters)));
    const bool one_length = builder->settings[WL_SET_MIN_LENGTH] == lexicon->longest;
    if (builder->held < BYTES_WORTH_THREADS || one_length) threads = 1;
    TRY(word_set_compact(&builder->excluded, builder->seed));
    wl_status status;
    do
        status = parallel_for(threads, lexicon->longest + 1, compact_length, lexicon);
    while (fewer_threads_may_help(status, &threads));
    TRY(status);

    for (size_t length = 0; length <= lexicon->longest; length++) {
        section *const part = &lexicon->sections[length];
        TRY(filter(builder, &part->words, lexicon->common_mark));
        weigh(part);
        if (word_set_size(&part->words) >= INT32_MAX - lexicon->size) return WL_ERROR_LIMIT;
        part->first_id = lexicon->size;
        lexicon->size += (uint32_t)word_set_size(&part->words);
    }
    return WL_OK;
}

static wl_status check_keys(wl_builder *builder) {
    for (size_t i = 0; i < builder->keys.count && builder->needs_keys; i++) {
        const span name = span_of(builder->keys.items[i].name);
        if (!builder->keys.items[i].was_found)
            return builder->status = problem_set(&builder->why, MESSAGE_unused_key, quoted(name).text);
    }
    return WL_OK;
}

wl_status wl_builder_finish(wl_builder *builder, unsigned threads, wl_lexicon **lexicon) {
    if (!builder || !lexicon) return WL_ERROR_ARGUMENT;
    *lexicon = NULL;
    TRY(builder->status);
    TRY(check_keys(builder));
    wl_lexicon *const made =
        allocate_zeroed(1, sizeof *made + larger(1, builder->by_length.count) * sizeof(section));
    if (!made) return problem_from_status(&builder->why, WL_ERROR_MEMORY);
    const wl_status status = fill(builder, threads, made);
    builder_drop_words(builder);
    if (status != WL_OK) {
        wl_lexicon_free(made);
        return problem_from_status(&builder->why, status);
    }
    *lexicon = made;
    return WL_OK;
}
