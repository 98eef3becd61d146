#include "input/clues.h"

#include "input/text.h"

wl_clues *clues_load(const invocation *call) {
    wl_clues *clues;
    must(wl_clues_new(&clues));
    const char *const path = option_text(call, OPT_OWN_CLUES);
    if (!path) return clues;
    const byte_list text = input_read_all(path);
    const wl_status status = wl_clues_read(clues, text.items, text.count);
    free(text.items);
    if (wl_clues_refusal(clues)) fail("%s: %s", input_name(path), wl_clues_refusal(clues)->text);
    must(status);
    return clues;
}
