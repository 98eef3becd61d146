/* Looking up clues. */
#include "core.h"

static void release_clues(void *clues) {
    wl_clues_free(clues);
}

static bool read_table(wl_clues *clues, PyObject *bytes) {
    const wl_status status = wl_clues_read(clues, PyBytes_AsString(bytes), (size_t)PyBytes_Size(bytes));
    const wl_message *const refusal = wl_clues_refusal(clues);
    if (refusal) PyErr_Format(PyExc_ValueError, "%s", refusal->text);
    return succeeded(status, NULL, 0);
}

static bool add_pairs(wl_clues *clues, PyObject *words_and_clues) {
    texts given = {0};
    bool is_well = texts_read(words_and_clues, false, &given);
    for (size_t i = 0; is_well && i + 1 < given.count; i += 2) {
        const wl_status status = wl_clues_add(clues, given.items[i], given.items[i + 1]);
        if (status == WL_ERROR_CONTENT)
            PyErr_Format(PyExc_ValueError, "the clue for '%s' is blank", given.items[i]);
        is_well = succeeded(status, given.items + i, 1);
    }
    texts_free(&given);
    return is_well;
}

/* Takes the bytes of a table, or each word and then its clue. */
static PyObject *clues_new(PyObject *Py_UNUSED(module), PyObject *own) {
    wl_clues *clues;
    if (!succeeded(wl_clues_new(&clues), NULL, 0)) return NULL;
    if (PyBytes_Check(own) ? read_table(clues, own) : add_pairs(clues, own))
        return capsule_new(clues, "clues", release_clues, NULL);
    wl_clues_free(clues);
    return NULL;
}

static PyObject *find_clue(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule, *word;
    if (!PyArg_ParseTuple(arguments, "OO", &capsule, &word)) return NULL;
    wl_clues *const clues = PyCapsule_GetPointer(capsule, "clues");
    const char *const text = clues ? text_from(word) : NULL;
    const wl_word_clue *clue;
    if (!text || !succeeded(wl_clues_find(clues, text, &clue), &text, 1)) return NULL;
    return clue ? Py_BuildValue("ss", clue->text, wl_name("clue_source", clue->source)) : Py_NewRef(Py_None);
}

PyMethodDef clue_methods[] = {
    {"clues_new", clues_new, METH_O, NULL},
    {"find_clue", find_clue, METH_VARARGS, NULL},
    {0},
};
