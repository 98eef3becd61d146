/* Strings, lists and errors, between Python and the library. */
#include "core.h"

const char *text_from(PyObject *string) {
    if (!PyUnicode_Check(string)) {
        PyErr_Format(PyExc_TypeError, "a word must be a str, not %.60R", string);
        return NULL;
    }
    Py_ssize_t size;
    const char *const text = PyUnicode_AsUTF8AndSize(string, &size);
    if (!text || strlen(text) == (size_t)size) return text;
    PyErr_Format(PyExc_ValueError, "%.60R is %s", string, wl_status_text(WL_ERROR_WORD));
    return NULL;
}

bool texts_read(PyObject *iterable, bool allows_none, texts *out) {
    *out = (texts){0};
    if (PyUnicode_Check(iterable)) {
        PyErr_Format(PyExc_TypeError, "expected words, not the one string %.60R; split() makes a list of it",
                     iterable);
        return false;
    }
    out->owner = PySequence_Tuple(iterable);
    if (!out->owner) return false;
    const size_t count = (size_t)PyTuple_Size(out->owner);
    out->items = PyMem_Malloc(count * sizeof *out->items);
    if (!out->items) {
        PyErr_NoMemory();
        return false;
    }
    for (; out->count < count; out->count++) {
        PyObject *const item = PyTuple_GetItem(out->owner, (Py_ssize_t)out->count);
        out->items[out->count] = NULL;
        if (allows_none && item == Py_None) continue;
        out->items[out->count] = text_from(item);
        if (!out->items[out->count]) return false;
    }
    return true;
}

void texts_free(texts *self) {
    PyMem_Free(self->items);
    Py_XDECREF(self->owner);
}

bool list_push(PyObject *list, PyObject *item) {
    const bool is_added = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return is_added;
}

PyObject *list_from_texts(const char *const *items, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        if (!list_push(list, PyUnicode_FromString(items[i]))) Py_CLEAR(list);
    return list;
}

PyObject *list_from_ladder(const wl_ladder *ladder) {
    if (!ladder || ladder->steps == WL_NO_LADDER) return Py_NewRef(Py_None);
    return list_from_texts(ladder->words, (size_t)ladder->steps + 1);
}

PyObject *number_from_steps(int32_t steps) {
    if (steps == WL_NO_LADDER) return Py_NewRef(Py_None);
    return PyLong_FromLong(steps);
}

PyObject *raise_status(wl_status status, const char *const *words, size_t count) {
    if (PyErr_Occurred()) return NULL;
    if (status == WL_ERROR_MEMORY) return PyErr_NoMemory();
    for (size_t i = 0; i < count; i++) {
        if (!words[i] || wl_word_normalize(words[i], NULL, NULL) != status) continue;
        PyObject *const word = PyUnicode_FromString(words[i]);
        if (word) PyErr_Format(PyExc_ValueError, "%.60R is %s", word, wl_status_text(status));
        Py_XDECREF(word);
        return NULL;
    }
    return PyErr_Format(PyExc_ValueError, "%s", wl_status_text(status));
}

bool succeeded(wl_status status, const char *const *words, size_t count) {
    if (status != WL_OK) raise_status(status, words, count);
    return !PyErr_Occurred();
}
