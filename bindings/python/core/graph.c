/* Building a word list and its graph, and looking words up. */
#include "core.h"

enum { NOTE_KINDS = WL_NAMED_VALUES, MOST_EXAMPLES = 3, WORDS_PER_CHECK = 4096 };

typedef struct {
    wl_builder *builder;
    gil_state gil;
    PyObject *examples; /* a list of (kind, line, text) */
    size_t counts[NOTE_KINDS];
} graph_job;

shared_graph *graph_in(PyObject *capsule) {
    return PyCapsule_GetPointer(capsule, "graph");
}

static void release_graph(void *object) {
    shared_graph *const self = object;
    while (self->idle_count > 0)
        wl_search_free(self->idle[--self->idle_count]);
    wl_graph_free(self->graph);
    wl_lexicon_free(self->lexicon);
    PyMem_Free(self);
}

static PyObject *string_from_bytes(const char *text) {
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

static void take_note(void *context, wl_note note, size_t line, const char *text) {
    graph_job *const job = context;
    const bool is_collection = note == WL_NOTE_COLLECTION_READ || note == WL_NOTE_COLLECTION_UNREAD;
    job->counts[note]++;
    if (job->counts[note] > MOST_EXAMPLES && !is_collection) return;
    gil_take(&job->gil);
    if (!PyErr_Occurred())
        list_push(job->examples, Py_BuildValue("inN", note, (Py_ssize_t)line, string_from_bytes(text)));
    gil_release(&job->gil);
}

static const char *way_out(wl_status status) {
    if (status == WL_ERROR_ENCODING) return "; name its encoding, as in encoding=\"cp1252\"";
    if (status == WL_ERROR_KEY) return "; pick with keys=[NAME]";
    if (status == WL_ERROR_LAYOUT)
        return "; pass column=N if the words are in one column, split=True if everything is words, or "
               "layout=";
    return "";
}

/* Ends a stretch without the GIL. False, with an exception that names `source`, after a failure. */
static bool conclude(graph_job *job, wl_status status, PyObject *source) {
    gil_take(&job->gil);
    const char *const cause = wl_builder_error(job->builder);
    if (PyErr_Occurred() || status == WL_OK || status == WL_ERROR_MEMORY || !*cause)
        return succeeded(status, NULL, 0);
    PyErr_Format(status == WL_ERROR_READ ? PyExc_OSError : PyExc_ValueError, "%S: %s%s", source, cause,
                 way_out(status));
    return false;
}

static bool configure(graph_job *job, const wl_options *options, wl_purpose purpose) {
    wl_builder_set_listener(job->builder, take_note, job);
    wl_builder_set_interrupt(job->builder, signal_has_raised, &job->gil);
    gil_release(&job->gil);
    const wl_status status = wl_builder_configure(job->builder, options, purpose);
    gil_take(&job->gil);
    return succeeded(status, NULL, 0);
}

/* `weights` is bytes: empty, or a double for each word. */
static bool add_words(graph_job *job, wl_role role, const texts *words, PyObject *weights) {
    const char *const doubles = PyBytes_AsString(weights);
    if (!doubles) return false;
    const size_t weighted = (size_t)PyBytes_Size(weights) / sizeof(double);
    gil_release(&job->gil);
    for (size_t i = 0; i < words->count; i++) {
        double weight = 0;
        if (i < weighted) memcpy(&weight, doubles + i * sizeof weight, sizeof weight);
        const wl_status status = i % WORDS_PER_CHECK == 0 && signal_has_raised_lately(&job->gil)
                                     ? WL_ERROR_INTERRUPTED
                                     : wl_builder_add_word(job->builder, role, words->items[i], weight);
        if (status == WL_OK) continue;
        gil_take(&job->gil);
        if (status == WL_ERROR_ARGUMENT)
            PyErr_Format(PyExc_ValueError, "the weight of '%s' is not a number of 0 or more",
                         words->items[i]);
        return succeeded(status, &words->items[i], 1);
    }
    gil_take(&job->gil);
    return !PyErr_Occurred();
}

/* A source is (role, content, detail). Words come with their weights. A file, as a descriptor or as bytes,
 * comes with its name. */
static bool add_source(graph_job *job, PyObject *source) {
    int role;
    PyObject *content, *detail;
    if (!PyArg_ParseTuple(source, "iOO", &role, &content, &detail)) return false;
    if (PyTuple_Check(content)) {
        texts words;
        const bool is_added =
            texts_read(content, false, &words) && add_words(job, (wl_role)role, &words, detail);
        texts_free(&words);
        return is_added;
    }
    const char *const bytes = PyBytes_Check(content) ? PyBytes_AsString(content) : NULL;
    const size_t size = bytes ? (size_t)PyBytes_Size(content) : 0;
    const int descriptor = bytes ? -1 : (int)PyLong_AsLong(content);
    if (PyErr_Occurred()) return false;
    gil_release(&job->gil);
    const wl_status status = bytes ? wl_builder_add_bytes(job->builder, (wl_role)role, bytes, size)
                                   : wl_builder_add_descriptor(job->builder, (wl_role)role, descriptor);
    return conclude(job, status, detail);
}

static PyObject *finish(graph_job *job, unsigned moves, unsigned threads) {
    shared_graph *const made = PyMem_Calloc(1, sizeof *made);
    if (!made) return PyErr_NoMemory();
    PyObject *const capsule = capsule_new(made, "graph", release_graph, NULL);
    PyObject *const source = capsule ? PyUnicode_FromString("keys") : NULL;
    PyObject *counts = NULL;
    if (source) {
        made->threads = threads;
        made->moves = moves;
        gil_release(&job->gil);
        wl_status status = wl_builder_finish(job->builder, threads, &made->lexicon);
        if (status == WL_OK && signal_has_raised(&job->gil)) status = WL_ERROR_INTERRUPTED;
        if (status == WL_OK) status = wl_graph_new(made->lexicon, moves, threads, &made->graph);
        if (conclude(job, status, source)) counts = PyList_New(0);
    }
    for (size_t kind = 0; counts && kind < NOTE_KINDS; kind++)
        if (!list_push(counts, PyLong_FromSize_t(job->counts[kind]))) Py_CLEAR(counts);
    PyObject *const result = counts ? PyTuple_Pack(3, capsule, counts, job->examples) : NULL;
    Py_XDECREF(counts);
    Py_XDECREF(source);
    Py_XDECREF(capsule);
    return result;
}

static PyObject *build(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule, *sources;
    unsigned purpose, moves, threads;
    if (!PyArg_ParseTuple(arguments, "OIO!II", &capsule, &purpose, &PyTuple_Type, &sources, &moves, &threads))
        return NULL;
    const wl_options *const options = options_in(capsule);
    if (!options) return NULL;
    graph_job job = {0};
    if (wl_builder_new(&job.builder) != WL_OK) return PyErr_NoMemory();
    wl_builder_set(job.builder, WL_SET_THREADS, threads);
    job.examples = PyList_New(0);
    bool goes_on = job.examples && configure(&job, options, (wl_purpose)purpose);
    for (Py_ssize_t i = 0; goes_on && i < PyTuple_Size(sources); i++)
        goes_on = add_source(&job, PyTuple_GetItem(sources, i));
    PyObject *const result = goes_on ? finish(&job, moves, threads) : NULL;
    Py_XDECREF(job.examples);
    wl_builder_free(job.builder);
    return result;
}

static PyObject *size(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const shared_graph *const graph = graph_in(capsule);
    return graph ? PyLong_FromSize_t(wl_lexicon_size(graph->lexicon, 0)) : NULL;
}

static PyObject *contains(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule, *word;
    if (!PyArg_ParseTuple(arguments, "OO", &capsule, &word)) return NULL;
    const shared_graph *const graph = graph_in(capsule);
    const char *const text = graph ? text_from(word) : NULL;
    if (!text) return NULL;
    wl_entry entry;
    const wl_status status = wl_lexicon_find(graph->lexicon, text, &entry);
    return status == WL_OK ? PyBool_FromLong(entry.word != NULL) : raise_status(status, &text, 1);
}

PyMethodDef graph_methods[] = {
    {"build", build, METH_VARARGS, NULL},
    {"size", size, METH_O, NULL},
    {"contains", contains, METH_VARARGS, NULL},
    {0},
};
