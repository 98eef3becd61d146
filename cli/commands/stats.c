#include <inttypes.h>

#include "commands/commands.h"
#include "console/json.h"
#include "input/engine.h"
#include "input/load_notes.h"
#include "output/bars.h"

enum { FIGURES = 5, LARGEST_FIGURE = 4 };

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
    summary total;
} stats_table;

static wl_status add_counts(summary *to, const uint64_t *by_neighbors, size_t count) {
    for (size_t degree = 0; degree < count; degree++) {
        if (degree == to->by_neighbors.count) TRY(ARRAY_PUSH(to->by_neighbors, 0));
        to->by_neighbors.items[degree] += by_neighbors[degree];
    }
    return WL_OK;
}

static wl_status measure_length(void *context, wl_search *search, size_t index) {
    stats_table *const self = context;
    const wl_stats *stats;
    TRY(wl_search_stats(search, self->lengths[index], &stats));
    free(self->rows[index].by_neighbors.items);
    self->rows[index] = (summary){.figures = {stats->words, stats->edges, stats->components, stats->isolated,
                                              stats->largest_component}};
    return add_counts(&self->rows[index], stats->words_by_neighbors, stats->most_neighbors + 1);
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
    self->source = engine_for_graph(call);
    self->count = graph_lengths(self->source.lexicon, self->source.moves, self->lengths);
    engine_run_tasks(&self->source, self->count, measure_length, self);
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
