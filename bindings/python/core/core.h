/* wordladder._core converts values and calls the library. Its arguments are checked, and its results are
 * dressed, by the Python files around it. */
#ifndef WL_PYTHON_CORE_H
#define WL_PYTHON_CORE_H

/* Avoid Py_RETURN_NONE and the "#" formats: with later headers, they make code that fails on 3.10 and 3.11.
 */
#define Py_LIMITED_API 0x030A0000
#include <Python.h>

#include "wordladder_options.h"
#include "wordladder_practice.h"

extern PyMethodDef option_methods[], graph_methods[], search_methods[], puzzle_methods[], clue_methods[],
    practice_methods[];

/* ---- Running without the GIL ---- */

/* Starts as {0}, with the GIL held. */
typedef struct {
    PyThreadState *released; /* NULL while the GIL is held */
    double next_signal_check;
} gil_state;

/* Each does nothing if it has been done already. */
void gil_release(gil_state *gil);
void gil_take(gil_state *gil);

/* A wl_interrupt_fn for a gil_state. Runs the handlers of signals, and says whether one of them raised. */
bool signal_has_raised(void *gil);

/* The same, but only every few milliseconds, since taking the GIL can mean a wait. */
bool signal_has_raised_lately(void *gil);

/* ---- Values ---- */

/* Strings as UTF-8, which stays valid without the GIL because `owner`, a tuple, keeps them alive. */
typedef struct {
    PyObject *owner;
    const char **items;
    size_t count;
} texts;

/* NULL, with an exception, for anything but a string without NUL. */
const char *text_from(PyObject *string);

/* Reads an iterable of strings. None, if allowed, becomes NULL. Free `out` even after a failure. */
bool texts_read(PyObject *iterable, bool allows_none, texts *out);
void texts_free(texts *self);

PyObject *list_from_texts(const char *const *items, size_t count);

/* These give None for no ladder. */
PyObject *list_from_ladder(const wl_ladder *ladder);
PyObject *number_from_steps(int32_t steps);

/* Appends a new reference, which may be NULL after an error, and gives it up. */
bool list_push(PyObject *list, PyObject *item);

/* Raises the exception for a status, unless one is set already, and returns NULL. An error about a word names
 * the first of `words` that is not one. */
PyObject *raise_status(wl_status status, const char *const *words, size_t count);

/* Whether the status is WL_OK and no exception is set. Otherwise it raises, as above. */
bool succeeded(wl_status status, const char *const *words, size_t count);

/* ---- Objects of the library, in capsules ---- */

enum { MOST_IDLE_SEARCHES = 8 };

/* A call takes a search that no other is using, so threads and signal handlers can share a graph. The GIL
 * guards `idle`. */
typedef struct {
    wl_lexicon *lexicon;
    wl_graph *graph;
    unsigned moves, threads;
    wl_search *idle[MOST_IDLE_SEARCHES];
    size_t idle_count;
} shared_graph;

shared_graph *graph_in(PyObject *capsule);
wl_options *options_in(PyObject *capsule);

/* Wraps an object so that `release` is called on it once, and `parent`, unless NULL, outlives that. After a
 * failure it has been released already. */
PyObject *capsule_new(void *object, const char *name, void (*release)(void *object), PyObject *parent);

#endif
