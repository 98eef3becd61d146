#include "output/dot.h"

#include "console/terminal.h"

typedef struct {
    const engine *source;
    const char *last_word;
} drawing;

/* Steps come grouped by the word that they leave. Every edge spans one level, so Graphviz lays the levels
 * out. */
static bool draw_step(void *context, int32_t level, const char *from, const char *to) {
    drawing *const self = context;
    if (level > 0 && from != self->last_word &&
        !(entry_of(self->source->lexicon, from).flags & WL_ENTRY_COMMON))
        printf("  \"%s\" [style=\"rounded,dashed\"];\n", from);
    self->last_word = from;
    printf("  \"%s\" -> \"%s\";\n", from, to);
    output_check();
    return true;
}

void print_dot(const engine *source, const char *from, const char *to, unsigned flags) {
    puts("digraph ladders {\n"
         "  rankdir=LR;\n"
         "  node [shape=box, style=rounded, fontname=\"Helvetica\", color=\"#57606a\"];\n"
         "  edge [color=\"#8c959f\", arrowsize=0.7];");
    char buffer[WL_WORD_SIZE];
    const char *const end_style = "style=\"rounded,filled,bold\"";
    printf("  \"%s\" [%s, fillcolor=\"#b6e3ff\"];\n", spelling_of(source->lexicon, from, buffer), end_style);
    printf("  \"%s\" [%s, fillcolor=\"#aceebb\", peripheries=2];\n", spelling_of(source->lexicon, to, buffer),
           end_style);
    must(wl_search_each_step(source->search, from, to, flags, draw_step, &(drawing){.source = source}));
    puts("}");
}
