#include <inttypes.h>

#include "base/parallel.h"
#include "commands/commands.h"
#include "console/json.h"
#include "input/engine.h"
#include "input/load_notes.h"
#include "output/bars.h"
#include "system/platform.h"

enum { FIGURES = 5, LARGEST_FIGURE = 4, MANY_WORDS = 100000 };

static const char *const figure_keys[FIGURES] = {"words", "edges", "components", "isolated",
                                                 "largest_component"};
static const char *const figure_titles[FIGURES] = {"words", "edges", "components", "isolated", "largest"};

typedef struct {
    uint64_t figures[FIGURES];
    ARRAY(uint64_t) by_neighbors;
} summary;

typedef struct {
    engine source;
    size_t count;
    size_t lengths[WL_MAX_LETTERS];
    summary rows[WL_MAX_LETTERS];
    wl_lexicon *parts[WL_MAX_LETTERS]; /* of the rows that are still to be measured */
    size_t order[WL_MAX_LETTERS];      /* in which they are */
    summary total;
} stats_table;

static wl_status add_counts(summary *to, const uint64_t *by_neighbors, size_t count) {
    for (size_t degree = 0; degree < count; degree++) {
        if (degree == to->by_neighbors.count) TRY(ARRAY_PUSH(to->by_neighbors, 0));
        to->by_neighbors.items[degree] += by_neighbors[degree];
    }
    return WL_OK;
}

static wl_status summarise(wl_search *search, summary *row) {
    const wl_stats *stats;
    TRY(wl_search_stats(search, 0, &stats));
    free(row->by_neighbors.items);
    *row = (summary){.figures = {stats->words, stats->edges, stats->components, stats->isolated,
                                 stats->largest_component}};
    return add_counts(row, stats->words_by_neighbors, stats->most_neighbors + 1);
}

static wl_status measure(const wl_lexicon *lexicon, unsigned moves, unsigned threads, summary *row) {
    wl_graph *graph;
    wl_search *search = NULL;
    wl_status status = wl_graph_new(lexicon, moves, threads, &graph);
    if (status == WL_OK) status = wl_search_new(graph, &search);
    if (status == WL_OK) status = summarise(search, row);
    wl_search_free(search);
    wl_graph_free(graph);
    return status;
}

static wl_status measure_part(void *context, unsigned worker, size_t task) {
    (void)worker;
    stats_table *const self = context;
    const size_t row = self->order[task];
    if (!self->parts[row]) return WL_OK; /* by an attempt with more threads */
    if (wl_lexicon_size(self->parts[row], 0) > MANY_WORDS) heap_release_unused();
    TRY(measure(self->parts[row], self->source.moves, 1, &self->rows[row]));
    wl_lexicon_free(self->parts[row]);
    self->parts[row] = NULL;
    return WL_OK;
}

/* The smallest go first, so that their words are freed before the largest graphs are built. */
static void measure_each_length(stats_table *self) {
    for (size_t row = 0; row < self->count; row++) {
        must(wl_lexicon_take_length(self->source.lexicon, self->lengths[row], &self->parts[row]));
        const size_t size = wl_lexicon_size(self->parts[row], 0);
        size_t place = row;
        for (; place > 0 && wl_lexicon_size(self->parts[self->order[place - 1]], 0) > size; place--)
            self->order[place] = self->order[place - 1];
        self->order[place] = row;
    }
    unsigned threads = self->source.threads;
    wl_status status;
    do
        status = parallel_for(threads, self->count, measure_part, self);
    while (fewer_threads_may_help(status, &threads));
    must(status);
}

static void add_up(stats_table *self) {
    for (const summary *row = self->rows; row < self->rows + self->count; row++) {
        for (size_t i = 0; i < FIGURES; i++) {
            uint64_t *const total = &self->total.figures[i];
            *total = i != LARGEST_FIGURE        ? *total + row->figures[i]
                     : row->figures[i] > *total ? row->figures[i]
                                                : *total;
        }
        must(add_counts(&self->total, row->by_neighbors.items, row->by_neighbors.count));
    }
}

static json_t *summary_json(const summary *row, size_t length) {
    json_t *const object = json_object();
    if (length) json_object_set_new(object, "length", json_integer((json_int_t)length));
    for (size_t i = 0; i < FIGURES; i++)
        json_object_set_new(object, figure_keys[i], json_integer((json_int_t)row->figures[i]));
    return object;
}

static void print_stats_json(const stats_table *self) {
    json_t *const answer = summary_json(&self->total, 0), *const rows = json_array();
    for (size_t i = 0; i < self->count; i++)
        json_array_append_new(rows, summary_json(&self->rows[i], self->lengths[i]));
    json_object_set_new(answer, "by_length", rows);
    print_json(answer);
}

static void print_row(const summary *row, size_t length) {
    const bool aligned = output_is_terminal();
    printf("%*s", aligned ? 6 : 0, length ? grouped(length).text : "all");
    for (size_t i = 0; i < FIGURES; i++) {
        if (aligned)
            printf(" %13s", grouped(row->figures[i]).text);
        else
            printf("\t%" PRIu64, row->figures[i]);
    }
    putchar('\n');
}

static void print_table(const stats_table *self) {
    const bool aligned = output_is_terminal();
    printf("%slength", aligned ? style(STYLE_BOLD) : "");
    for (size_t i = 0; i < FIGURES; i++)
        printf("%c%*s", aligned ? ' ' : '\t', aligned ? 13 : 0, aligned ? figure_titles[i] : figure_keys[i]);
    printf("%s\n", aligned ? style(STYLE_PLAIN) : "");
    for (size_t i = 0; i < self->count; i++)
        print_row(&self->rows[i], self->lengths[i]);
    if (self->count > 1) print_row(&self->total, 0);
}

static int run(const invocation *call) {
    stats_table *const self = must_have(allocate_zeroed(1, sizeof *self));
    self->source = engine_without_graph(call);
    self->count = graph_lengths(self->source.lexicon, self->source.moves, self->lengths);
    if (self->count > 1)
        measure_each_length(self);
    else if (self->count == 1)
        must(measure(self->source.lexicon, self->source.moves, self->source.threads, self->rows));
    add_up(self);
    if (has_option(call, OPT_JSON)) {
        print_stats_json(self);
    } else if (self->count > 0) {
        print_table(self);
        if (output_is_terminal()) print_bars(self->total.by_neighbors.items, self->total.by_neighbors.count);
    }
    const int status = self->count > 0 ? EXIT_YES : report_no_words(option_number(call, OPT_LENGTH, 0));
    for (size_t i = 0; i < self->count; i++)
        free(self->rows[i].by_neighbors.items);
    free(self->total.by_neighbors.items);
    load_notes_explain_absence();
    engine_close(&self->source);
    free(self);
    return status;
}

const command stats_command = {
    .name = "stats",
    .operands = "",
    .summary = "measure the word graph",
    .details =
        "Counts the words, edges, components and isolated words of each length, and the words of its largest "
        "component. On a terminal it adds bars for the number of neighbours.",
    .examples = "wordladder stats\n"
                "wordladder stats --length 5 --json\n",
    .options = OPTION(OPT_LENGTH) | GRAPH_OPTIONS,
    .run = run,
};
