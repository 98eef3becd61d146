#include "output/bars.h"

#include "base/parallel.h"
#include "console/terminal.h"

enum { MOST_BARS = 16, BAR_WIDTH = 40, DWARFING = 4, TAIL_SHARE = 1000 };

/* Where the bars of equal width end. The few words past that share a last bar. Otherwise one word with very
 * many neighbours would widen the bars until all other words were in the first. */
static size_t end_of_bulk(const uint64_t *words, size_t count) {
    uint64_t total = 0, tail = 0;
    for (size_t degree = 0; degree < count; degree++)
        total += words[degree];
    size_t end = count;
    for (; end > MOST_BARS; end--) {
        tail += words[end - 1];
        if (tail * TAIL_SHARE > total) break;
    }
    return end;
}

/* The height of a full bar. One that dwarfs the rest is cut short. */
static uint64_t full_height(const uint64_t *heights, size_t count) {
    uint64_t tallest = 0, second = 0;
    for (size_t i = 0; i < count; i++) {
        if (heights[i] > tallest) {
            second = tallest;
            tallest = heights[i];
        } else if (heights[i] > second) {
            second = heights[i];
        }
    }
    return second > 0 && tallest > DWARFING * second ? second + second / DWARFING : tallest;
}

static void print_bar(size_t low, size_t high, uint64_t height, uint64_t full) {
    const uint64_t cells = height > full ? BAR_WIDTH : height * BAR_WIDTH / full;
    char label[48];
    snprintf(label, sizeof label, high > low ? "%zu-%zu" : "%zu", low, high);
    printf("%11s %11s  %s", label, grouped(height).text, height > 0 && cells == 0 ? "▏" : "");
    for (uint64_t cell = 0; cell < cells; cell++)
        fputs("█", stdout);
    puts(height > full ? " ⋯ ██" : "");
}

void print_bars(const uint64_t *words_by_neighbors, size_t count) {
    size_t first = 0;
    while (words_by_neighbors[first] == 0)
        first++;
    const size_t end = end_of_bulk(words_by_neighbors, count);
    /* tasks_for() divides, and rounds up. */
    const size_t per_bar = larger(tasks_for(end - first, MOST_BARS), 1);
    const size_t bulk_bars = tasks_for(end - first, per_bar);
    const size_t bars = smaller(tasks_for(count - first, per_bar), bulk_bars + 1);
    uint64_t heights[MOST_BARS + 1] = {0};
    for (size_t degree = first; degree < count; degree++)
        heights[smaller((degree - first) / per_bar, bars - 1)] += words_by_neighbors[degree];
    printf("\n%s%11s %11s%s\n", style(STYLE_BOLD), "neighbours", "words", style(STYLE_PLAIN));
    for (size_t bar = 0, low = first; bar < bars; bar++, low += per_bar)
        print_bar(low, bar + 1 < bars ? low + per_bar - 1 : count - 1, heights[bar],
                  full_height(heights, bars));
}
