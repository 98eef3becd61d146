/* The exercise in one call, and the hunt for a counterexample. */
#include "core.h"

static PyObject *min_steps(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *begin, *target, *listed, *result = NULL;
    if (!PyArg_ParseTuple(arguments, "OOO", &begin, &target, &listed)) return NULL;
    const char *ends[2] = {text_from(begin), NULL};
    ends[1] = ends[0] ? text_from(target) : NULL;
    texts words = {0};
    if (ends[1] && texts_read(listed, false, &words)) {
        int32_t steps;
        gil_state gil = {0};
        gil_release(&gil);
        const wl_status status = wl_min_steps(ends[0], ends[1], words.items, words.count, &steps);
        gil_take(&gil);
        if (status == WL_OK)
            result = number_from_steps(steps);
        else if (wl_word_normalize(ends[0], NULL, NULL) == status ||
                 wl_word_normalize(ends[1], NULL, NULL) == status)
            raise_status(status, ends, 2);
        else
            raise_status(status, words.items, words.count);
    }
    texts_free(&words);
    return result;
}

/* Gives (number, name, site, function) for each judge that calls a function. */
static PyObject *judges(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(nothing)) {
    PyObject *list = PyList_New(0);
    const wl_judge_info *info;
    for (wl_judge judge = WL_PROGRAMMERS; list && (info = wl_judge_describe(judge)); judge++)
        if (info->function &&
            !list_push(list, Py_BuildValue("isss", judge, info->name, info->site, info->function)))
            Py_CLEAR(list);
    return list;
}

static void release_hunt(void *hunt) {
    wl_hunt_free(hunt);
}

static PyObject *hunt_new(PyObject *Py_UNUSED(module), PyObject *arguments) {
    int judge;
    unsigned cases;
    unsigned long long seed;
    double seconds;
    int diagnoses;
    wl_hunt *hunt;
    if (!PyArg_ParseTuple(arguments, "iIKdp", &judge, &cases, &seed, &seconds, &diagnoses)) return NULL;
    wl_status status = wl_hunt_new((wl_judge)judge, cases, seed, seconds, &hunt);
    if (status == WL_OK && diagnoses) status = wl_hunt_diagnose(hunt);
    if (status != WL_OK) wl_hunt_free(hunt);
    return status == WL_OK ? capsule_new(hunt, "hunt", release_hunt, NULL) : raise_status(status, NULL, 0);
}

static PyObject *tuple_from_case(wl_case given) {
    return Py_BuildValue("ssN", given.begin, given.target, list_from_texts(given.words, given.count));
}

static PyObject *hunt_next(PyObject *Py_UNUSED(module), PyObject *capsule) {
    wl_hunt *const hunt = PyCapsule_GetPointer(capsule, "hunt");
    if (!hunt) return NULL;
    const wl_request *request;
    const wl_status status = wl_hunt_next(hunt, &request);
    if (status != WL_OK) return raise_status(status, NULL, 0);
    if (!request) return Py_NewRef(Py_None);
    return Py_BuildValue("NNd", tuple_from_case(request->given), PyBool_FromLong(request->fresh),
                         request->seconds);
}

static PyObject *hunt_report(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *capsule;
    int ending;
    wl_run run;
    if (!PyArg_ParseTuple(arguments, "Oisdd", &capsule, &ending, &run.text, &run.seconds, &run.waited))
        return NULL;
    wl_hunt *const hunt = PyCapsule_GetPointer(capsule, "hunt");
    if (!hunt) return NULL;
    run.ending = (wl_ending)ending;
    const wl_status status = wl_hunt_report(hunt, &run);
    return status == WL_OK ? Py_NewRef(Py_None) : raise_status(status, NULL, 0);
}

static PyObject *dict_from_run(const wl_grade *grade) {
    /* clang-format off */
    return Py_BuildValue("{sN ss ss sz sN}",
        "case", tuple_from_case(grade->given),
        "verdict", wl_name("verdict", grade->verdict),
        "expected", grade->expected,
        "got", grade->got,
        "got_is_answer", PyBool_FromLong(grade->got_is_answer));
    /* clang-format on */
}

/* Gives (fault, text, runs) for each. */
static PyObject *list_from_diagnoses(const wl_finding *found) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < found->diagnosis_count; i++) {
        const wl_diagnosis *const each = found->diagnoses[i];
        PyObject *const runs = each->compared ? Py_BuildValue("NN", dict_from_run(each->compared->grade),
                                                              dict_from_run(each->failed->grade))
                                              : Py_BuildValue("(N)", dict_from_run(each->failed->grade));
        if (!list_push(list, Py_BuildValue("ssN", wl_name("mistake", each->mistake), each->text, runs)))
            Py_CLEAR(list);
    }
    return list;
}

static PyObject *hunt_finding(PyObject *Py_UNUSED(module), PyObject *capsule) {
    wl_hunt *const hunt = PyCapsule_GetPointer(capsule, "hunt");
    if (!hunt) return NULL;
    const wl_finding *found;
    const wl_status status = wl_hunt_finding(hunt, &found);
    if (status != WL_OK) return raise_status(status, NULL, 0);
    const wl_grade *const grade = found->grade;
    if (!grade) return Py_NewRef(Py_None);
    PyObject *earlier = PyList_New(0);
    for (size_t i = 0; earlier && i < found->earlier_count; i++)
        if (!list_push(earlier, tuple_from_case(found->earlier[i]))) Py_CLEAR(earlier);
    if (!earlier) return NULL;
    /* clang-format off */
    return Py_BuildValue("{sN sN sN sz sN sN sN ss sz sz sz ss}",
        "run", dict_from_run(grade),
        "earlier", earlier,
        "diagnoses", list_from_diagnoses(found),
        "observation", found->observation ? found->observation->text : NULL,
        "explained", PyBool_FromLong(found->explained),
        "only_slow", PyBool_FromLong(found->only_slow),
        "ladder", list_from_ladder(&(wl_ladder){.steps = grade->steps, .words = grade->ladder}),
        "kind", wl_case_kind_text(grade->kind),
        "kind_code", wl_name("case_kind", grade->kind),
        "cause", grade->cause ? wl_cause_text(grade->cause) : NULL,
        "cause_code", wl_name("cause", grade->cause),
        "site_text", grade->site_text);
    /* clang-format on */
}

PyMethodDef practice_methods[] = {
    {"min_steps", min_steps, METH_VARARGS, NULL},
    {"judges", judges, METH_NOARGS, NULL},
    {"hunt_new", hunt_new, METH_VARARGS, NULL},
    {"hunt_next", hunt_next, METH_O, NULL},
    {"hunt_report", hunt_report, METH_VARARGS, NULL},
    {"hunt_finding", hunt_finding, METH_O, NULL},
    {0},
};
