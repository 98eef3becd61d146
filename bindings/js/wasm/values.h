/* Results become JavaScript values here, so that the TypeScript knows no structure's layout. Each put_
 * function adds one value to the innermost open object, under `key`, or to an array if `key` is NULL.
 * src/types.ts describes what comes out. */
#ifndef JS_VALUES_H
#define JS_VALUES_H

#include "wordladder.h"

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("values"), import_name(name)))
#else
#define IMPORTED(name)
#endif

/* Declares and starts to define a function that JavaScript calls. */
#define EXPORTED(signature)                                                                                  \
    WL_API signature;                                                                                        \
    signature

IMPORTED("text") void put_text(const char *key, const char *text_or_null);
IMPORTED("number") void put_number(const char *key, double number);
IMPORTED("flag") void put_flag(const char *key, bool flag);
IMPORTED("array") void open_array(const char *key);
IMPORTED("object") void open_object(const char *key);
IMPORTED("close") void close_value(void);

WL_API void put_words(const char *key, const char *const *words, size_t count);
WL_API void put_ladder(const char *key, const wl_ladder *ladder);

/* null for NULL. */
WL_API void put_message(const char *key, const wl_message *message);

/* null for WL_NO_LADDER. */
void put_steps(const char *key, int32_t steps);

#endif
