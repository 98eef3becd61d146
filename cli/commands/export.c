#include "commands/commands.h"
#include "console/terminal.h"
#include "input/engine.h"

static bool print_edge(void *unused, const char *first, const char *second) {
    (void)unused;
    printf("%s\t%s\n", first, second);
    output_check();
    return true;
}

/* Words hold no quotes or backslashes, so quoting them is enough. */
static bool print_dot_node(void *unused, const wl_entry *entry) {
    (void)unused;
    printf("  \"%s\";\n", entry->word);
    output_check();
    return true;
}

static bool print_dot_edge(void *unused, const char *first, const char *second) {
    (void)unused;
    printf("  \"%s\" -- \"%s\";\n", first, second);
    output_check();
    return true;
}

static int run(const invocation *call) {
    engine source = engine_for_graph(call);
    const bool is_empty = wl_lexicon_size(source.lexicon, 0) == 0;
    if (option_is(call, OPT_FORMAT, "dot") && !is_empty) {
        puts("graph words {");
        must(wl_lexicon_each(source.lexicon, 0, print_dot_node, NULL));
        must(wl_graph_each_edge(source.graph, 0, print_dot_edge, NULL));
        puts("}");
    } else {
        must(wl_graph_each_edge(source.graph, 0, print_edge, NULL));
    }
    engine_close(&source);
    return is_empty ? report_no_words(option_number(call, OPT_LENGTH, 0)) : EXIT_YES;
}

const command export_command = {
    .name = "export",
    .operands = "",
    .summary = "write the word graph for another program",
    .details =
        "Writes the graph: as edges, two words and a tab a line, each edge once; or for Graphviz, with the "
        "isolated words too.",
    .examples = "wordladder export --format edges --length 5\n"
                "wordladder export --format dot --length 2\n",
    .options = OPTION(OPT_FORMAT) | OPTION(OPT_LENGTH) | (GRAPH_OPTIONS & ~OPTION(OPT_JSON)),
    .run = run,
};
