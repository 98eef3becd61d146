/* Allocation and growable arrays. An array starts as {0} and ends with free(array.items). */
#ifndef WL_BASE_ARRAY_H
#define WL_BASE_ARRAY_H

#include <stdlib.h>

#include "base/span.h"
#include "base/status.h"

#define ARRAY(type)                                                                                          \
    struct {                                                                                                 \
        type *items;                                                                                         \
        size_t count, capacity;                                                                              \
    }

typedef ARRAY(char) byte_list;
typedef ARRAY(uint32_t) id_list;
typedef ARRAY(const char *) text_list;

/* Both evaluate `array` more than once, and give a wl_status. */
#define ARRAY_RESERVE(array, total)                                                                          \
    ((total) <= (array).capacity                                                                             \
         ? WL_OK                                                                                             \
         : array_grow(&(array).items, &(array).capacity, (total), sizeof *(array).items))
#define ARRAY_PUSH(array, ...)                                                                               \
    (ARRAY_RESERVE(array, (array).count + 1) != WL_OK                                                        \
         ? WL_ERROR_MEMORY                                                                                   \
         : ((array).items[(array).count++] = (__VA_ARGS__), WL_OK))

/* `items` is the address of the array's pointer. On failure the array is unchanged. */
wl_status array_grow(void *items, size_t *capacity, size_t total, size_t item_size);

/* Appends bytes and keeps an uncounted NUL after them. */
wl_status bytes_append(byte_list *list, const void *data, size_t size);
wl_status bytes_append_text(byte_list *list, const char *text);
wl_status bytes_set(byte_list *list, span text);

static inline span bytes_span(const byte_list *list) {
    return (span){list->items, list->count};
}

/* An array that owns its strings. Freeing it leaves it empty and ready for use. */
typedef ARRAY(char *) owned_texts;

wl_status owned_texts_push(owned_texts *texts, span text);
void owned_texts_free(owned_texts *texts);

static inline const char *const *owned_texts_view(const owned_texts *texts) {
    return (const char *const *)texts->items;
}

void ids_sort(uint32_t *ids, size_t count);
void texts_sort(const char **texts, size_t count);
bool sorted_texts_contain(const char *const *texts, size_t count, const char *text);

/* NULL means no memory, even for a count of 0. */
void *allocate(size_t count, size_t item_size);
void *allocate_zeroed(size_t count, size_t item_size);

/* For a large buffer of which often only the start is used. */
void *allocate_spacious(size_t size);

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

#endif
