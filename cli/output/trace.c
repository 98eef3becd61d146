#include "output/trace.h"

#include "output/ladders.h"
#include "text/letters.h"

enum { WORDS_SHOWN = 6, FOUND_SHOWN = 8, LETTERS_SHOWN = 40, PATTERNS_SHOWN = 6 };

static void print_letters(const wl_alphabet *letters) {
    for (size_t i = 0; i < smaller(letters->count, LETTERS_SHOWN); i++)
        printf(" %s", letters->letters[i]);
    if (letters->count > LETTERS_SHOWN) printf(" and %s more", grouped(letters->count - LETTERS_SHOWN).text);
    putchar('\n');
}

static void print_method(const wl_trace *self) {
    static const char *const descriptions[] = {
        [WL_METHOD_BUCKETS] =
            "buckets: file every word under its patterns, then look up one for each position.",
        [WL_METHOD_ALL_LETTERS] =
            "all-letters: try every other letter at each position, and look the result up.",
        [WL_METHOD_SEEN_LETTERS] =
            "seen-letters: at each position, try only the letters that the list has there.",
    };
    puts(descriptions[self->method]);
    if (self->method == WL_METHOD_BUCKETS)
        printf("  filed beforehand: %s patterns\n", grouped(self->patterns).text);
    if (self->method == WL_METHOD_ALL_LETTERS) {
        printf("  letters:");
        print_letters(self->alphabets);
    }
    for (size_t position = 0; self->method == WL_METHOD_SEEN_LETTERS && position < self->length; position++) {
        printf("  position %zu:", position + 1);
        print_letters(&self->alphabets[position]);
    }
}

static void print_look_ups(const wl_trace *self, const wl_visit *step) {
    if (self->method != WL_METHOD_BUCKETS || self->length > PATTERNS_SHOWN) {
        printf("%4zu look-up%s", step->tried, step->tried == 1 ? " " : "s");
        return;
    }
    for (span letter = letter_at(step->word, 0); letter.size > 0; letter = letter_at(span_end(letter), 0))
        printf(" %.*s_%s", (int)(letter.data - step->word), step->word, span_end(letter));
}

static void print_visit(const wl_trace *self, const wl_visit *step) {
    printf("  %s %s", step->word, style(STYLE_DIM));
    print_look_ups(self, step);
    printf("  →%s%s", step->found_count ? "" : " nothing new", style(STYLE_PLAIN));
    size_t hidden = 0;
    for (size_t i = 0; i < step->found_count; i++) {
        const char *const word = self->queue[step->first_found + i].word;
        if (strcmp(word, self->ladder->to) == 0)
            printf(" %s%s%s", style(STYLE_GOOD), word, style(STYLE_PLAIN));
        else if (i < FOUND_SHOWN)
            printf(" %s", word);
        else
            hidden++;
    }
    if (hidden) printf(" and %s more", grouped(hidden).text);
    putchar('\n');
}

/* A wide level shows its first words and, if the search ends there, its last. Returns the look-ups made. */
static size_t print_level(const wl_trace *self, size_t first, size_t end) {
    const wl_visit *const visits = self->queue;
    const size_t expanded = smaller(end, self->expanded), level = visits[first].level;
    printf("\n%sLevel %zu%s: %s word%s\n", style(STYLE_BOLD), level, style(STYLE_PLAIN),
           grouped(end - first).text, plural(end - first));
    const bool is_wide = expanded - first > WORDS_SHOWN + 2;
    const bool finds_target = expanded == self->expanded && self->ladder->reason == WL_FOUND;
    const size_t hidden_from = is_wide ? first + WORDS_SHOWN : expanded;
    const size_t hidden_to = is_wide && finds_target ? expanded - 1 : expanded;
    size_t tried = 0, hidden_tried = 0, hidden_found = 0;
    for (size_t i = first; i < expanded; i++) {
        tried += visits[i].tried;
        if (i < hidden_from || i >= hidden_to) {
            print_visit(self, &visits[i]);
            continue;
        }
        hidden_tried += visits[i].tried;
        hidden_found += visits[i].found_count;
        if (i + 1 == hidden_to)
            printf("  … %s more words: %s look-ups, %s new\n", grouped(hidden_to - hidden_from).text,
                   grouped(hidden_tried).text, grouped(hidden_found).text);
    }
    output_check();
    return tried;
}

void print_trace(const wl_trace *self) {
    print_method(self);
    size_t tried = 0;
    for (size_t first = 0, end = 0; first < self->expanded; first = end) {
        while (end < self->queued && self->queue[end].level == self->queue[first].level)
            end++;
        tried += print_level(self, first, end);
    }
    putchar('\n');
    if (self->ladder->reason == WL_FOUND) {
        const size_t steps = (size_t)self->ladder->steps;
        printf("%s%zu step%s%s: ", style(STYLE_BOLD), steps, plural(steps), style(STYLE_PLAIN));
        print_ladder_line(self->ladder->words, steps + 1);
        printf("\nLevel N holds the words N steps from the start, and %s first turns up at\n"
               "level %zu, so no ladder is shorter.\n",
               self->ladder->to, steps);
    } else {
        printf("%sNo ladder%s: the queue ran empty, and %s never turned up.\n", style(STYLE_BOLD),
               style(STYLE_PLAIN), self->ladder->to);
    }
    printf("Cost: %s word%s expanded, %s look-up%s.\n", grouped(self->expanded).text, plural(self->expanded),
           grouped(tried).text, plural(tried));
}

json_t *trace_json(const wl_trace *self) {
    json_t *const answer = ladder_json(self->ladder), *const expansions = json_array();
    for (const wl_visit *step = self->queue; step < self->queue + self->expanded; step++) {
        json_t *const found = json_array();
        for (size_t i = 0; i < step->found_count; i++)
            json_array_append_new(found, json_string(self->queue[step->first_found + i].word));
        json_array_append_new(expansions, json_pack("{s:s, s:I, s:I, s:o}", "word", step->word, "level",
                                                    (json_int_t)step->level, "tried", (json_int_t)step->tried,
                                                    "found", found));
    }
    json_object_set_new(answer, "expansions", expansions);
    return answer;
}
