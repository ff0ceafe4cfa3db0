/* Counting in columns, without an object for each item. */
#include "binding.h"

enum { MANY_VALUES = 4096 }; /* worth releasing the GIL for */

static PyObject *dict_of(const Counted *places, size_t distinct) {
    PyObject *counts = PyDict_New();
    for (const Counted *place = places; counts && place < places + distinct; place++) {
        PyObject *value = PyLong_FromLongLong(place->value);
        PyObject *times = value ? PyLong_FromLongLong(place->count) : NULL;
        if (!times || PyDict_SetItem(counts, value, times) < 0) Py_CLEAR(counts);
        Py_XDECREF(value);
        Py_XDECREF(times);
    }
    return counts;
}

static PyObject *py_count_values(PyObject *Py_UNUSED(module), PyObject *column) {
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count, distinct;
    PyObject *counts = NULL;
    if (borrow(&borrowed, column, sizeof(int64_t), &items, &count)) {
        PyThreadState *thread = count >= MANY_VALUES ? PyEval_SaveThread() : NULL;
        Counted *places = count_values(items, count, &distinct);
        if (thread) PyEval_RestoreThread(thread);
        counts = places ? dict_of(places, distinct) : PyErr_NoMemory();
        free(places);
    }
    give_back(&borrowed);
    return counts;
}

static PyObject *py_places_within(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *column;
    unsigned long long least, most, first;
    if (!PyArg_ParseTuple(args, "OKKK", &column, &least, &most, &first)) return NULL;
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count = 0;
    Buffer places = {0};
    if (borrow(&borrowed, column, sizeof(uint64_t), &items, &count))
        places_within(items, count, least, most, first, &places);
    give_back(&borrowed);
    return give_columns(&places, "q");
}

static PyObject *total(PyObject *Py_UNUSED(module), PyObject *column) {
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count = 0;
    const bool has_items = borrow(&borrowed, column, sizeof(uint64_t), &items, &count);
    const uint64_t sum = has_items ? sum_of_values(items, count) : 0;
    give_back(&borrowed);
    return has_items ? PyLong_FromUnsignedLongLong(sum) : NULL;
}

/* Adds to the counts a column of words, or else one of more counts. */
static PyObject *update(PyObject *args, bool of_words) {
    Py_buffer counts;
    PyObject *column;
    if (!PyArg_ParseTuple(args, "w*O", &counts, &column)) return NULL;
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count;
    bool done =
        borrow(&borrowed, column, of_words ? sizeof(uint32_t) : sizeof(uint64_t), &items, &count);
    if (done) {
        const size_t room = (size_t)counts.len / sizeof(uint64_t);
        Py_BEGIN_ALLOW_THREADS
        done = of_words ? count_words(counts.buf, room, items, count)
                        : add_counts(counts.buf, room, items, count);
        Py_END_ALLOW_THREADS
        if (!done) refuse("there is no such word");
    }
    give_back(&borrowed), PyBuffer_Release(&counts);
    return done ? Py_NewRef(Py_None) : NULL;
}

static PyObject *py_count_words(PyObject *Py_UNUSED(module), PyObject *args) {
    return update(args, true);
}

static PyObject *py_add_counts(PyObject *Py_UNUSED(module), PyObject *args) {
    return update(args, false);
}

static PyObject *renumber(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *column;
    unsigned room;
    if (!PyArg_ParseTuple(args, "OI", &column, &room)) return NULL;
    Borrowed borrowed = {.count = 0};
    const void *words;
    size_t count;
    Buffer out[2] = {{0}};
    if (borrow(&borrowed, column, sizeof(uint32_t), &words, &count)) {
        bool done;
        out[0] = new_buffer(count * sizeof(uint32_t));
        Py_BEGIN_ALLOW_THREADS
        done = renumber_words(words, count, room, out, out + 1);
        Py_END_ALLOW_THREADS
        if (!done) refuse("there is no such word");
    }
    give_back(&borrowed);
    return give_columns(out, "iI");
}

PyMethodDef counting_functions[] = {
    {"add_counts", py_add_counts, METH_VARARGS, NULL},
    {"count_values", py_count_values, METH_O, NULL},
    {"count_words", py_count_words, METH_VARARGS, NULL},
    {"places_within", py_places_within, METH_VARARGS, NULL},
    {"renumber", renumber, METH_VARARGS, NULL},
    {"total", total, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
