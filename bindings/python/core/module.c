/* The module, and what all its functions share. */
#include "core.h"

#include <time.h>

void gil_release(gil_state *gil) {
    if (!gil->released) gil->released = PyEval_SaveThread();
}

void gil_take(gil_state *gil) {
    if (gil->released) PyEval_RestoreThread(gil->released);
    gil->released = NULL;
}

bool signal_has_raised(void *gil) {
    gil_take(gil);
    const bool has_raised = PyErr_Occurred() || PyErr_CheckSignals() < 0;
    gil_release(gil);
    return has_raised;
}

bool signal_has_raised_lately(void *gil) {
    static const double seconds_between_checks = 0.03;
    gil_state *const self = gil;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    if (now < self->next_signal_check) return false;
    const bool is_first = self->next_signal_check == 0;
    self->next_signal_check = now + seconds_between_checks;
    return !is_first && signal_has_raised(gil);
}

typedef struct {
    void (*release)(void *object);
    PyObject *parent;
} ownership;

static void release_capsule(PyObject *capsule) {
    ownership *const owned = PyCapsule_GetContext(capsule);
    owned->release(PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule)));
    Py_XDECREF(owned->parent);
    PyMem_Free(owned);
}

PyObject *capsule_new(void *object, const char *name, void (*release)(void *object), PyObject *parent) {
    ownership *const owned = PyMem_Malloc(sizeof *owned);
    PyObject *const capsule = owned ? PyCapsule_New(object, name, release_capsule) : NULL;
    if (!capsule) {
        PyMem_Free(owned);
        release(object);
        return PyErr_NoMemory();
    }
    *owned = (ownership){release, Py_XNewRef(parent)};
    PyCapsule_SetContext(capsule, owned);
    return capsule;
}

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "wordladder._core", .m_size = -1};
    PyObject *const module = PyModule_Create(&definition);
    if (module && PyModule_AddFunctions(module, option_methods) == 0 &&
        PyModule_AddFunctions(module, graph_methods) == 0 &&
        PyModule_AddFunctions(module, search_methods) == 0 &&
        PyModule_AddFunctions(module, puzzle_methods) == 0 &&
        PyModule_AddFunctions(module, clue_methods) == 0 &&
        PyModule_AddFunctions(module, practice_methods) == 0 &&
        PyModule_AddStringConstant(module, "VERSION", wl_version()) == 0 &&
        PyModule_AddIntConstant(module, "USUAL_CASES", WL_USUAL_CASES) == 0 &&
        PyModule_AddIntConstant(module, "USUAL_SEED", WL_USUAL_SEED) == 0 &&
        PyModule_AddIntConstant(module, "USUAL_SECONDS", WL_USUAL_SECONDS) == 0 &&
        PyModule_AddIntConstant(module, "MAX_BEST", WL_MAX_BEST) == 0)
        return module;
    Py_XDECREF(module);
    return NULL;
}
