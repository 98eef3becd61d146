/* Making puzzles, reading a schedule of them, and showing a step. */
#include "core.h"

static void release_generator(void *generator) {
    wl_generator_free(generator);
}

static wl_status restrict_generator(wl_generator *generator, const wl_options *options,
                                    const shared_graph *allowed, const wl_clues *clues,
                                    const texts *skipped) {
    wl_status status = wl_generator_configure(generator, options);
    if (status == WL_OK && allowed) status = wl_generator_set_ends(generator, allowed->lexicon);
    if (status == WL_OK && clues) status = wl_generator_set_clues(generator, clues);
    for (size_t i = 0; status == WL_OK && i + 1 < skipped->count; i += 2)
        status = wl_generator_skip(generator, skipped->items[i], skipped->items[i + 1]);
    return status;
}

static PyObject *generator_new(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule, *options_capsule, *allowed_capsule, *clues_capsule, *skip;
    unsigned long long seed;
    if (!PyArg_ParseTuple(arguments, "OOKOOO", &capsule, &options_capsule, &seed, &allowed_capsule,
                          &clues_capsule, &skip))
        return NULL;
    wl_options *const options = options_in(options_capsule);
    if (!options) return NULL;
    const wl_options_summary *summary;
    if (wl_options_check(options, &summary) != WL_OK) return PyErr_NoMemory();
    const shared_graph *const allowed = allowed_capsule == Py_None ? NULL : graph_in(allowed_capsule);
    const wl_clues *const clues =
        clues_capsule == Py_None ? NULL : PyCapsule_GetPointer(clues_capsule, "clues");
    const shared_graph *const graph = PyErr_Occurred() ? NULL : graph_in(capsule);
    texts skipped = {0};
    wl_generator *generator = NULL;
    if (graph && texts_read(skip, false, &skipped)) {
        gil_state gil = {0};
        gil_release(&gil);
        wl_status status = wl_generator_new(graph->graph, summary->length, 1, 0, seed, &generator);
        if (status == WL_OK) status = restrict_generator(generator, options, allowed, clues, &skipped);
        gil_take(&gil);
        if (status != WL_OK) raise_status(status, skipped.items, skipped.count);
    }
    texts_free(&skipped);
    if (!PyErr_Occurred()) return capsule_new(generator, "generator", release_generator, capsule);
    wl_generator_free(generator);
    return NULL;
}

static PyObject *list_from_clues(const wl_puzzle *puzzle) {
    if (!puzzle->clues) return Py_NewRef(Py_None);
    PyObject *clues = PyList_New(0);
    for (int32_t i = 0; clues && i <= puzzle->ladder->steps; i++)
        if (!list_push(clues, PyUnicode_FromString(puzzle->clues[i].text))) Py_CLEAR(clues);
    return clues;
}

static PyObject *next_puzzle(PyObject *Py_UNUSED(module), PyObject *capsule) {
    wl_generator *const generator = PyCapsule_GetPointer(capsule, "generator");
    if (!generator) return NULL;
    const wl_puzzle *puzzle = NULL;
    gil_state gil = {0};
    wl_generator_set_interrupt(generator, signal_has_raised_lately, &gil);
    gil_release(&gil);
    const wl_status status = wl_generator_next(generator, &puzzle);
    gil_take(&gil);
    if (status != WL_OK) return raise_status(status, NULL, 0);
    if (!puzzle) return Py_NewRef(Py_None);
    return Py_BuildValue("NsiN", list_from_ladder(puzzle->ladder), puzzle->count, (int)puzzle->fewest,
                         list_from_clues(puzzle));
}

/* Gives the two words of each pair in the bytes of a schedule. */
static PyObject *schedule_ends(PyObject *Py_UNUSED(module), PyObject *bytes) {
    const char *const data = PyBytes_AsString(bytes);
    wl_schedule *schedule;
    if (!data || !succeeded(wl_schedule_new(data, (size_t)PyBytes_Size(bytes), 0, &schedule), NULL, 0))
        return NULL;
    const wl_message *const refusal = wl_schedule_refusal(schedule);
    PyObject *ends = refusal ? PyErr_Format(PyExc_ValueError, "%s", refusal->text) : PyList_New(0);
    const wl_pair *pair;
    for (size_t i = 0; ends && (pair = wl_schedule_pair(schedule, i)); i++)
        if (!list_push(ends, PyUnicode_FromString(pair->from)) ||
            !list_push(ends, PyUnicode_FromString(pair->to)))
            Py_CLEAR(ends);
    wl_schedule_free(schedule);
    return ends;
}

static PyObject *check_word(PyObject *Py_UNUSED(module), PyObject *word) {
    const char *const text = text_from(word);
    return text && succeeded(wl_word_normalize(text, NULL, NULL), &text, 1) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *is_left_out(PyObject *Py_UNUSED(module), PyObject *word) {
    const char *const text = text_from(word);
    return text ? PyBool_FromLong(wl_builtin_leaves_out(text)) : NULL;
}

static bool push_part(void *context, const wl_word_part *each) {
    return list_push(context, Py_BuildValue("nssN", (Py_ssize_t)each->position, wl_name("part", each->part),
                                            each->text, PyBool_FromLong(each->differs)));
}

static PyObject *parts(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *word, *other;
    if (!PyArg_ParseTuple(arguments, "OO", &word, &other)) return NULL;
    const char *const text = text_from(word), *const other_text = text ? text_from(other) : NULL;
    PyObject *found = other_text ? PyList_New(0) : NULL;
    if (found && !succeeded(wl_word_each_part(text, other_text, push_part, found),
                            (const char *const[]){text, other_text}, 2))
        Py_CLEAR(found);
    return found;
}

static const char *after_letters(const char *text, size_t count) {
    for (size_t i = 0; i < count; i++)
        text += wl_letter_size(text);
    return text;
}

/* Gives a word as what comes before the letters that a step changed, those letters, and the rest. */
static PyObject *split_at_change(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *previous, *word;
    size_t position, removed, added;
    if (!PyArg_ParseTuple(arguments, "ss", &previous, &word)) return NULL;
    if (wl_word_change(previous, word, &position, &removed, &added) != WL_OK)
        return Py_BuildValue("sss", word, "", "");
    const char *const changed = after_letters(word, position);
    const char *const rest = after_letters(changed, added);
    return Py_BuildValue("NNs", PyUnicode_FromStringAndSize(word, changed - word),
                         PyUnicode_FromStringAndSize(changed, rest - changed), rest);
}

PyMethodDef puzzle_methods[] = {
    {"generator_new", generator_new, METH_VARARGS, NULL},
    {"next_puzzle", next_puzzle, METH_O, NULL},
    {"schedule_ends", schedule_ends, METH_O, NULL},
    {"check_word", check_word, METH_O, NULL},
    {"split_at_change", split_at_change, METH_VARARGS, NULL},
    {"parts", parts, METH_VARARGS, NULL},
    {"is_left_out", is_left_out, METH_O, NULL},
    {0},
};
