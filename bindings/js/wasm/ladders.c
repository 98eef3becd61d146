/* The results of wordladder.h. Each list_ function makes a call that takes a callback, and puts what it
 * visits. */
#include <stdlib.h>

#include "values.h"

void put_words(const char *key, const char *const *words, size_t count) {
    open_array(key);
    for (size_t i = 0; i < count; i++)
        put_text(NULL, words[i]);
    close_value();
}

void put_steps(const char *key, int32_t steps) {
    if (steps == WL_NO_LADDER)
        put_text(key, NULL);
    else
        put_number(key, steps);
}

void put_ladder(const char *key, const wl_ladder *ladder) {
    open_object(key);
    put_text("from", ladder->from);
    put_text("to", ladder->to);
    put_steps("steps", ladder->steps);
    put_words("ladder", ladder->words, (size_t)ladder->steps + 1);
    put_text("reason", wl_name("reason", ladder->reason));
    put_number("failedLeg", (double)ladder->failed_leg);
    put_flag("startIsIsolated", ladder->start_is_isolated);
    close_value();
}

EXPORTED(void put_check(const char *key, const wl_check *check)) {
    open_object(key);
    put_flag("valid", check->fault == WL_VALID);
    put_text("reason", wl_name("fault", check->fault));
    put_number("badStep", (double)check->bad_step);
    put_steps("par", check->par);
    close_value();
}

EXPORTED(void put_fault(const char *key, wl_fault fault)) {
    put_text(key, wl_name("fault", fault));
}

EXPORTED(void put_hint(const char *key, const wl_hint *hint)) {
    open_object(key);
    put_steps("steps", hint->steps);
    if (hint->move) put_number("index", (double)hint->position);
    if (hint->part != WL_PART_LETTER) put_text("part", wl_name("part", hint->part));
    if (hint->letter) put_text("letter", hint->letter);
    if (hint->next) put_text("next", hint->next);
    if (hint->fewest < hint->steps) put_steps("fewest", hint->fewest);
    close_value();
}

EXPORTED(void put_stats(const char *key, const wl_stats *stats)) {
    open_object(key);
    put_number("words", (double)stats->words);
    put_number("edges", (double)stats->edges);
    put_number("components", (double)stats->components);
    put_number("isolated", (double)stats->isolated);
    put_number("largestComponent", (double)stats->largest_component);
    close_value();
}

EXPORTED(void put_clue(const char *key, const wl_word_clue *clue)) {
    open_object(key);
    put_text("clue", clue->text);
    put_text("source", wl_name("clue_source", clue->source));
    close_value();
}

static void put_clues(const wl_puzzle *puzzle) {
    open_array("clues");
    for (int32_t i = 0; i <= puzzle->ladder->steps; i++)
        put_text(NULL, puzzle->clues[i].text);
    close_value();
}

EXPORTED(void put_puzzle(const char *key, const wl_puzzle *puzzle, wl_flaw flaw, bool is_related)) {
    open_object(key);
    put_text("from", puzzle->ladder->from);
    put_text("to", puzzle->ladder->to);
    put_steps("steps", puzzle->ladder->steps);
    put_words("ladder", puzzle->ladder->words, (size_t)puzzle->ladder->steps + 1);
    put_text("count", puzzle->count);
    if (is_related) put_steps("fewest", puzzle->fewest);
    if (puzzle->clues) put_clues(puzzle);
    if (flaw) put_text("flaw", wl_name("flaw", flaw));
    close_value();
}

EXPORTED(void put_game(const char *key, const wl_game *game)) {
    const wl_game_state *const state = wl_game_view(game);
    open_object(key);
    put_ladder("best", state->best);
    put_words("ladder", state->words, state->steps + 1);
    put_number("hints", (double)state->hints_taken);
    put_flag("won", state->won);
    put_steps("par", state->par);
    close_value();
}

EXPORTED(wl_status list_pairs(const wl_schedule *schedule)) {
    const wl_pair *pair;
    for (size_t i = 0; (pair = wl_schedule_pair(schedule, i)); i++) {
        open_object(NULL);
        put_text("from", pair->from);
        put_text("to", pair->to);
        put_steps("steps", pair->par ? pair->par : WL_NO_LADDER);
        put_text("date", pair->date);
        put_number("line", (double)pair->line);
        close_value();
    }
    return WL_OK;
}

static void put_note(void *builder, wl_note note, size_t line, const char *text) {
    open_object(NULL);
    put_text("kind", wl_name("note", note));
    put_number("line", (double)line);
    put_text("text", text);
    if (note == WL_NOTE_LAYOUT) put_message("detail", wl_builder_message(builder));
    close_value();
}

EXPORTED(wl_status listen_to_builder(wl_builder *builder)) {
    return wl_builder_set_listener(builder, put_note, builder);
}

static bool visit_entry(void *context, const wl_entry *entry) {
    (void)context;
    open_object(NULL);
    put_text("word", entry->word);
    put_number("weight", entry->weight);
    put_flag("common", entry->flags & WL_ENTRY_COMMON);
    put_flag("offensive", entry->flags & WL_ENTRY_OFFENSIVE);
    close_value();
    return true;
}

static bool visit_word(void *context, const wl_entry *entry) {
    (void)context;
    put_text(NULL, entry->word);
    return true;
}

EXPORTED(wl_status list_entry(const wl_lexicon *lexicon, const char *text)) {
    wl_entry entry;
    const wl_status status = wl_lexicon_find(lexicon, text, &entry);
    if (status == WL_OK && entry.word) visit_entry(NULL, &entry);
    return status;
}

EXPORTED(wl_status list_words(const wl_lexicon *lexicon, size_t length)) {
    return wl_lexicon_each(lexicon, length, visit_word, NULL);
}

EXPORTED(wl_status list_letters(const char *text)) {
    char word[WL_WORD_SIZE];
    const wl_status status = wl_word_normalize(text, word, NULL);
    for (char *letter = word, *next; status == WL_OK && *letter; letter = next) {
        next = letter + wl_letter_size(letter);
        const char following = *next;
        *next = '\0';
        put_text(NULL, letter);
        *next = following;
    }
    return status;
}

EXPORTED(wl_status list_step(const char *from, const char *to)) {
    unsigned move;
    size_t position;
    const wl_status status = wl_word_step(from, to, &move, &position);
    if (status != WL_OK || !move) return status;
    open_object(NULL);
    put_text("move", wl_name("move", move));
    put_number("index", (double)position);
    close_value();
    return WL_OK;
}

EXPORTED(wl_status list_change(const char *from, const char *to)) {
    size_t position, removed, added;
    const wl_status status = wl_word_change(from, to, &position, &removed, &added);
    if (status != WL_OK) return status;
    open_object(NULL);
    put_number("index", (double)position);
    put_number("removed", (double)removed);
    put_number("added", (double)added);
    close_value();
    return WL_OK;
}

static bool visit_part(void *context, const wl_word_part *each) {
    (void)context;
    open_object(NULL);
    put_number("index", (double)each->position);
    put_text("part", wl_name("part", each->part));
    put_text("text", each->text);
    put_flag("differs", each->differs);
    close_value();
    return true;
}

EXPORTED(wl_status list_parts(const char *text, const char *other)) {
    return wl_word_each_part(text, other, visit_part, NULL);
}

typedef struct {
    size_t to_skip, to_take;
} page;

static bool visit_ladder(void *context, const wl_ladder *ladder) {
    page *const rest = context;
    if (rest->to_skip > 0) {
        rest->to_skip--;
        return true;
    }
    put_words(NULL, ladder->words, (size_t)ladder->steps + 1);
    return --rest->to_take > 0;
}

EXPORTED(wl_status list_ladders(wl_search *search, const char *from, const char *to, unsigned flags,
                                size_t skip, size_t take)) {
    return wl_search_each_ladder(search, from, to, flags, visit_ladder, &(page){skip, take});
}

EXPORTED(wl_status list_best(wl_search *search, const char *from, const char *to, unsigned flags,
                             size_t most)) {
    return wl_search_each_best(search, from, to, flags, most, visit_ladder, &(page){0, most});
}

EXPORTED(void put_most_best(const char *key)) {
    put_number(key, WL_MAX_BEST);
}

EXPORTED(wl_status list_fillings(wl_search *search, const char *const *rungs, size_t count, size_t skip,
                                 size_t take)) {
    return wl_search_each_filling(search, rungs, count, visit_ladder, &(page){skip, take});
}

static bool visit_step(void *context, int32_t level, const char *from, const char *to) {
    (void)context;
    open_object(NULL);
    put_number("level", level);
    put_text("from", from);
    put_text("to", to);
    close_value();
    return true;
}

EXPORTED(wl_status list_links(wl_search *search, const char *from, const char *to, unsigned flags)) {
    return wl_search_each_step(search, from, to, flags, visit_step, NULL);
}

static bool visit_level(void *context, int32_t steps, const char *const *words, size_t count) {
    (void)context, (void)steps;
    put_words(NULL, words, count);
    return true;
}

EXPORTED(wl_status list_levels(wl_search *search, const char *text)) {
    return wl_search_each_level(search, text, visit_level, NULL);
}

EXPORTED(wl_status list_near(wl_search *search, const char *text, bool as_suggestions)) {
    const char *const *words;
    size_t count;
    const wl_status status =
        (as_suggestions ? wl_search_suggest : wl_search_neighbors)(search, text, &words, &count);
    for (size_t i = 0; status == WL_OK && i < count; i++)
        put_text(NULL, words[i]);
    return status;
}

EXPORTED(wl_status list_corrections(const wl_lexicon *lexicon, const char *text, const char *other,
                                    unsigned moves)) {
    const char *words[WL_MAX_CORRECTIONS];
    size_t count;
    const wl_status status = wl_lexicon_correct(lexicon, text, other, moves, words, &count);
    for (size_t i = 0; status == WL_OK && i < count; i++)
        put_text(NULL, words[i]);
    return status;
}

static bool visit_pair(void *context, const char *from, const char *to) {
    (void)context;
    put_words(NULL, (const char *const[]){from, to}, 2);
    return true;
}

EXPORTED(wl_status list_alternatives(wl_search *search, const char *from, const char *to)) {
    return wl_search_each_alternative(search, from, to, visit_pair, NULL);
}

EXPORTED(wl_status list_many(wl_search *search, const char *const *ends, size_t count)) {
    int32_t *const steps = calloc(count + 1, sizeof *steps);
    const wl_status status = steps ? wl_search_many(search, ends, count, steps) : WL_ERROR_MEMORY;
    for (size_t i = 0; status == WL_OK && i < count; i++)
        put_steps(NULL, steps[i]);
    free(steps);
    return status;
}
