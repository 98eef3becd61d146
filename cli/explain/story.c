/* Telling a recorded search, for a learner. */
#include "explain/trace.h"
#include "ladders.h"

enum { WORDS_SHOWN = 6, FOUND_SHOWN = 8, LETTERS_SHOWN = 40, PATTERNS_SHOWN = 6 };

static void print_letters(const letter_set *letters) {
    for (size_t i = 0; i < smaller(letters->count, LETTERS_SHOWN); i++)
        printf(" %s", letters->items[i]);
    if (letters->count > LETTERS_SHOWN) printf(" and %s more", grouped(letters->count - LETTERS_SHOWN).text);
    putchar('\n');
}

static void print_method(const method *way) {
    static const char *const descriptions[] = {
        [METHOD_BUCKETS] = "buckets: file every word under its patterns, then look up one for each position.",
        [METHOD_ALL_LETTERS] =
            "all-letters: try every other letter at each position, and look the result up.",
        [METHOD_SEEN_LETTERS] =
            "seen-letters: at each position, try only the letters that the list has there.",
    };
    puts(descriptions[way->kind]);
    if (way->kind == METHOD_BUCKETS)
        printf("  filed beforehand: %s patterns\n", grouped(way->buckets.count).text);
    if (way->kind == METHOD_ALL_LETTERS) {
        printf("  letters:");
        print_letters(&way->alphabet);
    }
    for (size_t position = 0; way->kind == METHOD_SEEN_LETTERS && position < way->length; position++) {
        printf("  position %zu:", position + 1);
        print_letters(&way->seen[position]);
    }
}

static void print_look_ups(const method *way, const visit *step) {
    if (way->kind != METHOD_BUCKETS || way->length > PATTERNS_SHOWN) {
        printf("%4zu look-up%s", step->tried, step->tried == 1 ? " " : "s");
        return;
    }
    byte_list patterns = {0};
    for (size_t position = 0; position < way->length; position++) {
        append_text(&patterns, " ");
        replace_letter(&patterns, step->word, position, "_");
    }
    fputs(patterns.items, stdout);
    free(patterns.items);
}

static void print_visit(const trace *self, const method *way, const visit *step, const char *to) {
    printf("  %s %s", step->word, style(STYLE_DIM));
    print_look_ups(way, step);
    printf("  →%s%s", step->found_count ? "" : " nothing new", style(STYLE_PLAIN));
    size_t hidden = 0;
    for (size_t i = 0; i < step->found_count; i++) {
        const char *const word = self->queue.items[step->first_found + i].word;
        if (strcmp(word, to) == 0)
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
static size_t print_level(const trace *self, const method *way, size_t first, size_t end, const char *to) {
    const visit *const visits = self->queue.items;
    const size_t expanded = smaller(end, self->expanded), level = visits[first].level;
    printf("\n%sLevel %zu%s: %s word%s\n", style(STYLE_BOLD), level, style(STYLE_PLAIN),
           grouped(end - first).text, plural(end - first));
    const bool is_wide = expanded - first > WORDS_SHOWN + 2,
               finds_target = expanded == self->expanded && self->ladder.count > 0;
    const size_t hidden_from = is_wide ? first + WORDS_SHOWN : expanded,
                 hidden_to = is_wide ? expanded - finds_target : expanded;
    size_t tried = 0, hidden_tried = 0, hidden_found = 0;
    for (size_t i = first; i < expanded; i++) {
        tried += visits[i].tried;
        if (i < hidden_from || i >= hidden_to) {
            print_visit(self, way, &visits[i], to);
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

void trace_print(const trace *self, const method *way, const char *to) {
    print_method(way);
    size_t tried = 0;
    for (size_t first = 0, end = 0; first < self->expanded; first = end) {
        while (end < self->queue.count && self->queue.items[end].level == self->queue.items[first].level)
            end++;
        tried += print_level(self, way, first, end, to);
    }
    putchar('\n');
    if (self->ladder.count > 0) {
        const size_t steps = self->ladder.count - 1;
        printf("%s%zu step%s%s: ", style(STYLE_BOLD), steps, plural(steps), style(STYLE_PLAIN));
        print_ladder_line(self->ladder.items, self->ladder.count);
        printf("\nLevel N holds the words N steps from the start, and %s first turns up at\nlevel %zu, so no "
               "ladder is shorter.\n",
               to, steps);
    } else {
        printf("%sNo ladder%s: the queue ran empty, and %s never turned up.\n", style(STYLE_BOLD),
               style(STYLE_PLAIN), to);
    }
    printf("Cost: %s word%s expanded, %s look-up%s.\n", grouped(self->expanded).text, plural(self->expanded),
           grouped(tried).text, plural(tried));
}
