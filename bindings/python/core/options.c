/* The library's options, and the names of its constants. */
#include "core.h"

wl_options *options_in(PyObject *capsule) {
    return PyCapsule_GetPointer(capsule, "options");
}

static void release_options(void *options) {
    wl_options_free(options);
}

/* Each item is (name, label, value or None). */
static bool set_options(wl_options *options, PyObject *items) {
    for (Py_ssize_t i = 0; i < PyTuple_Size(items); i++) {
        const char *name, *label, *value;
        if (!PyArg_ParseTuple(PyTuple_GetItem(items, i), "ssz", &name, &label, &value)) return false;
        if (!succeeded(wl_options_set(options, name, label, value), NULL, 0)) return false;
    }
    return true;
}

/* Gives the checked options, their moves, and whether the list is built in. */
static PyObject *options_new(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *items;
    wl_options *options;
    if (!PyArg_ParseTuple(arguments, "O!", &PyTuple_Type, &items)) return NULL;
    if (wl_options_new(&options) != WL_OK) return PyErr_NoMemory();
    if (set_options(options, items)) {
        const wl_options_summary *summary;
        const wl_status status = wl_options_check(options, &summary);
        if (status == WL_OK)
            return Py_BuildValue("NIN", capsule_new(options, "options", release_options, NULL),
                                 summary->moves, PyBool_FromLong(summary->builtin));
        if (status == WL_ERROR_MEMORY)
            PyErr_NoMemory();
        else
            PyErr_Format(PyExc_ValueError, "%s", summary->refusal->text);
    }
    wl_options_free(options);
    return NULL;
}

/* Gives the name of each constant of an enumeration, or None, by its value. */
static PyObject *names(PyObject *Py_UNUSED(module), PyObject *enumeration) {
    const char *const text = text_from(enumeration);
    PyObject *list = text ? PyList_New(0) : NULL;
    for (unsigned value = 0; list && value < WL_NAMED_VALUES; value++)
        if (!list_push(list, Py_BuildValue("z", wl_name(text, value)))) Py_CLEAR(list);
    return list;
}

PyMethodDef option_methods[] = {
    {"options_new", options_new, METH_VARARGS, NULL},
    {"names", names, METH_O, NULL},
    {0},
};
