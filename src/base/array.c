#include "base/array.h"

#include <string.h>

#include "base/platform.h"

enum { FIRST_BYTES = 256, WORTH_HUGE_PAGES = HUGE_PAGE / 2 };

wl_status array_grow(void *items, size_t *capacity, size_t total, size_t item_size) {
    if (total > SIZE_MAX / 2 / item_size) return WL_ERROR_MEMORY;
    const size_t wanted = larger(larger(total, *capacity * 2), FIRST_BYTES / item_size);
    void *block;
    memcpy(&block, items, sizeof block);
    block = block ? realloc(block, wanted * item_size) : allocate(wanted, item_size);
    if (!block) return WL_ERROR_MEMORY;
    memcpy(items, &block, sizeof block);
    *capacity = wanted;
    return WL_OK;
}

wl_status bytes_append(byte_list *list, const void *data, size_t size) {
    TRY(ARRAY_RESERVE(*list, list->count + size + 1));
    if (size > 0) memcpy(list->items + list->count, data, size);
    list->count += size;
    list->items[list->count] = '\0';
    return WL_OK;
}

wl_status bytes_append_text(byte_list *list, const char *text) {
    return bytes_append(list, text, strlen(text));
}

wl_status bytes_set(byte_list *list, span text) {
    list->count = 0;
    return bytes_append(list, text.data, text.size);
}

wl_status owned_texts_push(owned_texts *texts, span text) {
    TRY(ARRAY_RESERVE(*texts, texts->count + 1));
    char *const copy = allocate(text.size + 1, 1);
    if (!copy) return WL_ERROR_MEMORY;
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    texts->items[texts->count++] = copy;
    return WL_OK;
}

void owned_texts_free(owned_texts *texts) {
    for (size_t i = 0; i < texts->count; i++)
        free(texts->items[i]);
    free(texts->items);
    *texts = (owned_texts){0};
}

static int compare_ids(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

void ids_sort(uint32_t *ids, size_t count) {
    if (count > 1) qsort(ids, count, sizeof *ids, compare_ids);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void texts_sort(const char **texts, size_t count) {
    if (count > 1) qsort(texts, count, sizeof *texts, compare_texts);
}

bool sorted_texts_contain(const char *const *texts, size_t count, const char *text) {
    return count > 0 && bsearch(&text, texts, count, sizeof *texts, compare_texts);
}

/* Touching fresh memory costs a fault for every page, and in a run of milliseconds that is much of the time.
 * One huge page takes as long as some dozens of small ones. */
static void *allocate_huge(size_t size) {
    void *block = NULL;
    size = larger(size, HUGE_PAGE);
    if (posix_memalign(&block, HUGE_PAGE, size) != 0) return NULL;
    platform_advise_huge_pages(block, size);
    return block;
}

void *allocate(size_t count, size_t item_size) {
    if (count > SIZE_MAX / 2 / item_size) return NULL;
    const size_t size = count * item_size;
    return size >= WORTH_HUGE_PAGES ? allocate_huge(size) : malloc(size ? size : 1);
}

void *allocate_zeroed(size_t count, size_t item_size) {
    /* Past a few huge pages, calloc() is better: it leaves alone whatever is never used. */
    if (count > 4 * (size_t)HUGE_PAGE / item_size) return calloc(count, item_size);
    void *const block = allocate(count, item_size);
    return block ? memset(block, 0, count * item_size) : NULL;
}

/* A huge page is cleared whole, so the start has small ones. */
void *allocate_spacious(size_t size) {
    enum { SMALL_START = HUGE_PAGE / 8 };
    char *const block = malloc(size);
    const size_t skipped = SMALL_START + (-((uintptr_t)block + SMALL_START) & (HUGE_PAGE - 1));
    if (block && skipped < size) platform_advise_huge_pages(block + skipped, size - skipped);
    return block;
}
