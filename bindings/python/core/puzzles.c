/* Making puzzles, and showing a step. */
#include "core.h"

static void release_generator(void *generator) {
    wl_generator_free(generator);
}

static wl_status restrict_generator(wl_generator *generator, int32_t detour, const char *const ends[2],
                                    const shared_graph *allowed, const texts *skipped) {
    wl_status status = wl_generator_set_detour(generator, detour);
    if (status == WL_OK && ends[0]) status = wl_generator_set_source(generator, ends[0]);
    if (status == WL_OK && ends[1]) status = wl_generator_set_target(generator, ends[1]);
    if (status == WL_OK && allowed) status = wl_generator_set_ends(generator, allowed->lexicon);
    for (size_t i = 0; status == WL_OK && i + 1 < skipped->count; i += 2)
        status = wl_generator_skip(generator, skipped->items[i], skipped->items[i + 1]);
    return status;
}

static PyObject *generator_new(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule, *allowed_capsule, *skip;
    unsigned length, flags;
    unsigned long long seed;
    int detour;
    const char *ends[2];
    if (!PyArg_ParseTuple(arguments, "OIIKizzOO", &capsule, &length, &flags, &seed, &detour, &ends[0],
                          &ends[1], &allowed_capsule, &skip))
        return NULL;
    const shared_graph *const allowed = allowed_capsule == Py_None ? NULL : graph_in(allowed_capsule);
    const shared_graph *const graph = PyErr_Occurred() ? NULL : graph_in(capsule);
    texts skipped = {0};
    wl_generator *generator = NULL;
    if (graph && texts_read(skip, false, &skipped)) {
        gil_state gil = {0};
        gil_release(&gil);
        wl_status status = wl_generator_new(graph->graph, length, 1, flags, seed, &generator);
        if (status == WL_OK) status = restrict_generator(generator, detour, ends, allowed, &skipped);
        gil_take(&gil);
        if (status != WL_OK) raise_status(status, skipped.items, skipped.count);
    }
    texts_free(&skipped);
    if (!PyErr_Occurred()) return capsule_new(generator, "generator", release_generator, capsule);
    wl_generator_free(generator);
    return NULL;
}

static PyObject *next_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule;
    int least, most;
    if (!PyArg_ParseTuple(arguments, "Oii", &capsule, &least, &most)) return NULL;
    wl_generator *const generator = PyCapsule_GetPointer(capsule, "generator");
    if (!generator) return NULL;
    const wl_puzzle *puzzle = NULL;
    gil_state gil = {0};
    wl_generator_set_interrupt(generator, signal_has_raised_lately, &gil);
    gil_release(&gil);
    wl_status status = wl_generator_set_steps(generator, least, most);
    if (status == WL_OK) status = wl_generator_next(generator, &puzzle);
    gil_take(&gil);
    if (status != WL_OK) return raise_status(status, NULL, 0);
    if (!puzzle) return Py_NewRef(Py_None);
    return Py_BuildValue("Ns", list_from_ladder(puzzle->ladder), puzzle->count);
}

static PyObject *word_length(PyObject *Py_UNUSED(module), PyObject *word) {
    const char *const text = text_from(word);
    if (!text) return NULL;
    size_t length;
    const wl_status status = wl_word_normalize(text, NULL, &length);
    return status == WL_OK ? PyLong_FromSize_t(length) : raise_status(status, &text, 1);
}

/* Gives a word as what comes before the letter that a step changed, that letter, and the rest. */
static PyObject *split_at_change(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *previous, *word;
    unsigned move;
    size_t position;
    if (!PyArg_ParseTuple(arguments, "ss", &previous, &word)) return NULL;
    if (wl_word_step(previous, word, &move, &position) != WL_OK ||
        (move != WL_MOVE_CHANGE && (move != WL_MOVE_RESIZE || strlen(word) < strlen(previous))))
        return Py_BuildValue("sss", word, "", "");
    const char *letter = word;
    while (position-- > 0)
        letter += wl_letter_size(letter);
    const size_t size = wl_letter_size(letter);
    return Py_BuildValue("NNs", PyUnicode_FromStringAndSize(word, letter - word),
                         PyUnicode_FromStringAndSize(letter, (Py_ssize_t)size), letter + size);
}

PyMethodDef puzzle_methods[] = {
    {"generator_new", generator_new, METH_VARARGS, NULL},
    {"next_puzzle", next_puzzle, METH_VARARGS, NULL},
    {"word_length", word_length, METH_O, NULL},
    {"split_at_change", split_at_change, METH_VARARGS, NULL},
    {0},
};
