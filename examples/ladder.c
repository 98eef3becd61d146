/* Prints the ladder between two words of the built-in list.
 *
 *     cc ladder.c $(pkg-config --cflags --libs wordladder) -o ladder
 *     ./ladder cold warm
 */
#include <stdio.h>
#include <wordladder.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: ladder FROM TO\n", stderr);
        return 2;
    }
    wl_builder *builder = NULL;
    wl_lexicon *lexicon = NULL;
    wl_graph *graph = NULL;
    wl_search *search = NULL;
    const wl_ladder *ladder = NULL;

    wl_status status = wl_builder_new(&builder);
    if (status == WL_OK) status = wl_builder_add_builtin(builder);
    if (status == WL_OK) status = wl_builder_finish(builder, 1, &lexicon);
    if (status == WL_OK) status = wl_graph_new(lexicon, WL_MOVE_CHANGE, 1, &graph);
    if (status == WL_OK) status = wl_search_new(graph, &search);
    if (status == WL_OK) status = wl_search_solve(search, argv[1], argv[2], 0, &ladder);

    int exit_status = 0;
    if (status != WL_OK) {
        fprintf(stderr, "ladder: %s\n", wl_status_text(status));
        exit_status = 2;
    } else if (ladder->steps == WL_NO_LADDER) {
        fprintf(stderr, "ladder: no ladder from %s to %s\n", ladder->from, ladder->to);
        exit_status = 1;
    } else {
        for (int32_t i = 0; i <= ladder->steps; i++)
            printf("%s%c", ladder->words[i], i < ladder->steps ? ' ' : '\n');
    }

    wl_search_free(search);
    wl_graph_free(graph);
    wl_lexicon_free(lexicon);
    wl_builder_free(builder);
    return exit_status;
}
