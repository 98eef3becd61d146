/* Any bytes as a table of clues. It has clues or a reason, and each clue is one line that can be found. */
#include "clues/clues.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    wl_clues *clues;
    require(wl_clues_new(&clues) == WL_OK, "memory");
    const bool is_read = wl_clues_read(clues, data, size) == WL_OK;
    require(is_read == !wl_clues_refusal(clues), "a failure has a reason");
    require(is_read == (clues->own.count > 0), "a refusal leaves no clues");
    clues_sort(clues);
    for (size_t i = 0; i < clues->own.count; i++) {
        const own_clue own = clues->own.items[i];
        const wl_word_clue *found;
        require(wl_clues_find(clues, own.word, &found) == WL_OK && found, "its word has a clue");
        require(strcmp(found->text, own.text) == 0, "no clue is lost");
        require(*own.text && !strpbrk(own.text, "\t\r\n"), "a clue is one line");
    }
    wl_clues_free(clues);
    return 0;
}
