/* The questions that a graph answers. Each takes the graph, some words, and a number whose meaning is its
 * own: flags, a length or a level. Each starts without the GIL. */
#include "core.h"

enum { ITEMS_PER_TURN = 4096 };

typedef struct {
    PyObject *capsule;
    shared_graph *graph;
    wl_search *search;
    texts words;
    unsigned number;
    unsigned most; /* for a question that takes a second number */
    gil_state gil;
    PyObject *items; /* that callbacks have collected */
} question;

/* Takes the GIL back. False, with an exception, after a failure. */
static bool has_answer(question *self, wl_status status) {
    gil_take(&self->gil);
    return succeeded(status, self->words.items, self->words.count);
}

static wl_search *borrow_search(shared_graph *graph) {
    if (graph->idle_count > 0) return graph->idle[--graph->idle_count];
    wl_search *search;
    if (wl_search_new(graph->graph, &search) != WL_OK) PyErr_NoMemory();
    wl_search_set_threads(search, graph->threads);
    return search;
}

static void return_search(shared_graph *graph, wl_search *search) {
    if (graph->idle_count < MOST_IDLE_SEARCHES)
        graph->idle[graph->idle_count++] = search;
    else
        wl_search_free(search);
}

typedef enum { NO_WORDS = 0, ONE_WORD = 1, TWO_WORDS = 2, RUNGS } expected_words;

static PyObject *ask(PyObject *arguments, expected_words least, PyObject *(*answer)(question *self)) {
    PyObject *words, *result = NULL;
    question self = {0};
    if (!PyArg_ParseTuple(arguments, "OOI|I", &self.capsule, &words, &self.number, &self.most)) return NULL;
    self.graph = graph_in(self.capsule);
    if (self.graph && texts_read(words, least == RUNGS, &self.words)) {
        if (least != RUNGS && self.words.count < least)
            PyErr_SetString(PyExc_ValueError, "there must be at least one word");
        else
            self.search = borrow_search(self.graph);
    }
    if (self.search) {
        wl_search_set_interrupt(self.search, signal_has_raised_lately, &self.gil);
        gil_release(&self.gil);
        result = answer(&self);
        return_search(self.graph, self.search);
    }
    Py_XDECREF(self.items);
    texts_free(&self.words);
    return result;
}

/* ---- Single answers ---- */

static PyObject *answer_solve(question *self) {
    const wl_ladder *ladder;
    const wl_status status =
        wl_search_via(self->search, self->words.items, self->words.count, self->number, &ladder);
    return has_answer(self, status) ? list_from_ladder(ladder) : NULL;
}

static PyObject *answer_steps(question *self) {
    int32_t steps;
    const wl_status status =
        wl_search_steps(self->search, self->words.items[0], self->words.items[1], self->number, &steps);
    return has_answer(self, status) ? number_from_steps(steps) : NULL;
}

static PyObject *answer_count(question *self) {
    const char *digits;
    const wl_status status =
        wl_search_count(self->search, self->words.items[0], self->words.items[1], self->number, &digits);
    return has_answer(self, status) ? PyUnicode_FromString(digits) : NULL;
}

static PyObject *answer_many(question *self) {
    const size_t count = self->words.count / 2;
    int32_t *const steps = malloc((count + 1) * sizeof *steps);
    const wl_status status =
        steps ? wl_search_many(self->search, self->words.items, count, steps) : WL_ERROR_MEMORY;
    PyObject *list = has_answer(self, status) && steps ? PyList_New(0) : NULL;
    for (size_t i = 0; list && i < count; i++)
        if (!list_push(list, number_from_steps(steps[i]))) Py_CLEAR(list);
    free(steps);
    return list;
}

static PyObject *answer_neighbors(question *self) {
    const char *const *words;
    size_t count;
    const wl_status status = wl_search_neighbors(self->search, self->words.items[0], &words, &count);
    return has_answer(self, status) ? list_from_texts(words, count) : NULL;
}

/* A second word is the ladder's other end. */
static PyObject *answer_corrections(question *self) {
    const char *const other = self->words.count > 1 ? self->words.items[1] : NULL;
    const char *words[WL_MAX_CORRECTIONS];
    size_t count;
    const wl_status status = wl_lexicon_correct(self->graph->lexicon, self->words.items[0], other,
                                                self->graph->moves, words, &count);
    return has_answer(self, status) ? list_from_texts(words, count) : NULL;
}

static PyObject *answer_fill(question *self) {
    const wl_ladder *ladder;
    const wl_status status = wl_search_fill(self->search, self->words.items, self->words.count, &ladder);
    /* A pattern is no word, but is not to blame. */
    size_t length;
    for (size_t i = 0; status != WL_OK && i < self->words.count; i++)
        if (wl_rung_length(self->words.items[i], &length) == WL_OK) self->words.items[i] = NULL;
    return has_answer(self, status) ? list_from_ladder(ladder) : NULL;
}

static PyObject *answer_check(question *self) {
    const wl_check *check;
    if (!has_answer(self, wl_search_check(self->search, self->words.items, self->words.count, &check)))
        return NULL;
    return Py_BuildValue("znN", wl_name("fault", check->fault), (Py_ssize_t)check->bad_step,
                         number_from_steps(check->par));
}

static PyObject *answer_hint(question *self) {
    const wl_hint *hint;
    const wl_status status = wl_search_hint_at(self->search, self->words.items[0], self->words.items[1],
                                               (wl_hint_level)self->number, &hint);
    if (!has_answer(self, status)) return NULL;
    return Py_BuildValue("NNzzz", number_from_steps(hint->steps),
                         hint->move ? PyLong_FromSize_t(hint->position) : Py_NewRef(Py_None), hint->letter,
                         hint->next, hint->part == WL_PART_LETTER ? NULL : wl_name("part", hint->part));
}

static PyObject *answer_stats(question *self) {
    const wl_stats *stats;
    if (!has_answer(self, wl_search_stats(self->search, self->number, &stats))) return NULL;
    typedef unsigned long long count;
    return Py_BuildValue("KKKKK", (count)stats->words, (count)stats->edges, (count)stats->components,
                         (count)stats->isolated, (count)stats->largest_component);
}

static PyObject *answer_longest(question *self) {
    const wl_ladder *ladder;
    const wl_status status = wl_search_longest(self->search, self->number, &ladder);
    return has_answer(self, status) ? list_from_ladder(ladder) : NULL;
}

/* ---- Answers that come through a callback ---- */

/* Takes a new reference. Now and then it lets other threads and the handlers of signals run. */
static bool collect(question *self, PyObject *item) {
    if (!self->items) self->items = PyList_New(0);
    if (!self->items) Py_CLEAR(item);
    if (!list_push(self->items, item)) return false;
    if (PyList_Size(self->items) % ITEMS_PER_TURN != 0) return true;
    gil_release(&self->gil);
    return !signal_has_raised(&self->gil);
}

static PyObject *collected(question *self, wl_status status) {
    if (!has_answer(self, status)) return NULL;
    return self->items ? Py_NewRef(self->items) : PyList_New(0);
}

static bool collect_word(void *context, const wl_entry *entry) {
    gil_take(&((question *)context)->gil);
    return collect(context, PyUnicode_FromString(entry->word));
}

static bool collect_entry(void *context, const wl_entry *entry) {
    gil_take(&((question *)context)->gil);
    return collect(context, Py_BuildValue("sdN", entry->word, entry->weight,
                                          PyBool_FromLong(entry->flags & WL_ENTRY_COMMON)));
}

static bool collect_edge(void *context, const char *first, const char *second) {
    gil_take(&((question *)context)->gil);
    return collect(context, Py_BuildValue("ss", first, second));
}

static bool collect_level(void *context, int32_t Py_UNUSED(steps), const char *const *words, size_t count) {
    question *const self = context;
    gil_take(&self->gil);
    const bool goes_on = collect(self, list_from_texts(words, count));
    if (count >= ITEMS_PER_TURN) gil_release(&self->gil);
    return goes_on;
}

static bool collect_ladder(void *context, const wl_ladder *ladder) {
    gil_take(&((question *)context)->gil);
    return collect(context, list_from_ladder(ladder));
}

static PyObject *answer_best(question *self) {
    const char *const *const ends = self->words.items;
    return collected(self, wl_search_each_best(self->search, ends[0], ends[1], self->number, self->most,
                                               collect_ladder, self));
}

static PyObject *answer_words(question *self) {
    return collected(self, wl_lexicon_each(self->graph->lexicon, self->number, collect_word, self));
}

static PyObject *answer_entries(question *self) {
    return collected(self, wl_lexicon_each(self->graph->lexicon, self->number, collect_entry, self));
}

static PyObject *answer_edges(question *self) {
    return collected(self, wl_graph_each_edge(self->graph->graph, self->number, collect_edge, self));
}

static PyObject *answer_alternatives(question *self) {
    const char *const *const ends = self->words.items;
    return collected(self, wl_search_each_alternative(self->search, ends[0], ends[1], collect_edge, self));
}

static PyObject *answer_levels(question *self) {
    return collected(self, wl_search_each_level(self->search, self->words.items[0], collect_level, self));
}

/* ---- Ladders, one at a time ---- */

static void release_listing(void *listing) {
    wl_listing_free(listing);
}

static PyObject *answer_listing(question *self) {
    wl_listing *listing;
    const wl_status status = wl_listing_new(self->graph->graph, self->words.items[0], self->words.items[1],
                                            self->number, &listing);
    return has_answer(self, status) ? capsule_new(listing, "listing", release_listing, self->capsule) : NULL;
}

static PyObject *next_ladder(PyObject *Py_UNUSED(module), PyObject *capsule) {
    wl_listing *const listing = PyCapsule_GetPointer(capsule, "listing");
    const wl_ladder *ladder;
    return listing && wl_listing_next(listing, &ladder) == WL_OK ? list_from_ladder(ladder) : NULL;
}

/* ---- The module's functions ---- */

/* clang-format off */
#define QUESTIONS(X) \
    X(solve, TWO_WORDS) X(steps, TWO_WORDS) X(count, TWO_WORDS) X(listing, TWO_WORDS) X(hint, TWO_WORDS) \
    X(neighbors, ONE_WORD) X(levels, ONE_WORD) X(check, ONE_WORD) X(fill, RUNGS) \
    X(many, NO_WORDS) X(stats, NO_WORDS) X(longest, NO_WORDS) X(words, NO_WORDS) X(entries, NO_WORDS) \
    X(edges, NO_WORDS) X(best, TWO_WORDS) X(corrections, ONE_WORD) X(alternatives, TWO_WORDS)
/* clang-format on */

#define FUNCTION(name, least)                                                                                \
    static PyObject *ask_##name(PyObject *Py_UNUSED(module), PyObject *arguments) {                          \
        return ask(arguments, least, answer_##name);                                                         \
    }
QUESTIONS(FUNCTION)

#define METHOD(name, least) {#name, ask_##name, METH_VARARGS, NULL},
PyMethodDef search_methods[] = {
    QUESTIONS(METHOD){"next_ladder", next_ladder, METH_O, NULL},
    {0},
};
