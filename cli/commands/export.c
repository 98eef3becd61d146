#include "commands/commands.h"
#include "console/terminal.h"
#include "input/engine.h"
#include "input/load_notes.h"

static bool print_dot_node(void *unused, const wl_entry *entry) {
    (void)unused;
    printf("  \"%s\";\n", entry->word);
    output_check();
    return true;
}

/* Gephi shows the label, not the id. */
static bool print_graphml_node(void *unused, const wl_entry *entry) {
    (void)unused;
    printf("    <node id=\"%s\"><data key=\"label\">%s</data><data key=\"weight\">%.15g</data><data "
           "key=\"common\">%s</data></node>\n",
           entry->word, entry->word, entry->weight, entry->flags & WL_ENTRY_COMMON ? "true" : "false");
    output_check();
    return true;
}

/* Words hold no punctuation, so no format needs them escaped. */
typedef struct {
    const char *name, *start;
    wl_entry_fn print_node;
    const char *around_edge[3], *end;
} format;

static const format formats[] = {
    {"edges", "", NULL, {"", "\t", "\n"}, ""},
    {"dot", "graph words {\n", print_dot_node, {"  \"", "\" -- \"", "\";\n"}, "}\n"},
    {"graphml",
     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
     "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
     "  <key id=\"label\" for=\"node\" attr.name=\"label\" attr.type=\"string\"/>\n"
     "  <key id=\"weight\" for=\"node\" attr.name=\"weight\" attr.type=\"double\"/>\n"
     "  <key id=\"common\" for=\"node\" attr.name=\"common\" attr.type=\"boolean\"/>\n"
     "  <graph id=\"words\" edgedefault=\"undirected\">\n",
     print_graphml_node,
     {"    <edge source=\"", "\" target=\"", "\"/>\n"},
     "  </graph>\n</graphml>\n"},
};

static bool print_edge(void *context, const char *first, const char *second) {
    const char *const *const around = ((const format *)context)->around_edge;
    printf("%s%s%s%s%s", around[0], first, around[1], second, around[2]);
    output_check();
    return true;
}

static int run(const invocation *call) {
    format chosen = formats[0];
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (option_is(call, OPT_FORMAT, formats[i].name)) chosen = formats[i];
    engine source = engine_for_graph(call);
    const bool is_empty = wl_lexicon_size(source.lexicon, 0) == 0;
    if (!is_empty) {
        fputs(chosen.start, stdout);
        if (chosen.print_node) must(wl_lexicon_each(source.lexicon, 0, chosen.print_node, NULL));
        must(wl_graph_each_edge(source.graph, 0, print_edge, &chosen));
        fputs(chosen.end, stdout);
    }
    load_notes_explain_absence();
    engine_close(&source);
    return is_empty ? report_no_words(option_number(call, OPT_LENGTH, 0)) : EXIT_YES;
}

const command export_command = {
    .name = "export",
    .operands = "",
    .summary = "write the word graph for another program",
    .details =
        "Writes the graph: as edges, two words and a tab a line, each edge once; for Graphviz, with the "
        "isolated words too; or as GraphML, for Gephi and NetworkX, with each word's weight and commonness "
        "as well.",
    .examples = "wordladder export --format edges --length 5\n"
                "wordladder export --format dot --length 2\n"
                "wordladder export --format graphml --length 3\n",
    .options = OPTION(OPT_FORMAT) | OPTION(OPT_LENGTH) | (GRAPH_OPTIONS & ~OPTION(OPT_JSON)),
    .run = run,
};
