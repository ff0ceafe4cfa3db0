/* Counting in columns, without an object for each item: in Python, counting a board's figures
 * costs more than solving it does. */
#include "binding.h"

#include "../lib/base/random.h"

typedef struct {
    int64_t value;
    Py_ssize_t count; /* 0 if the place is free */
} Counted;

enum { MANY_VALUES = 4096 }; /* worth releasing the GIL for */

/* Leaves the distinct values at the start of `places`, and returns how many there are. */
static size_t count_distinct(const int64_t *values, size_t count, Counted *places, size_t room) {
    for (size_t i = 0; i < count; i++) {
        size_t at = random_mix((uint64_t)values[i]) & (room - 1);
        while (places[at].count && places[at].value != values[i]) at = (at + 1) & (room - 1);
        places[at] = (Counted){values[i], places[at].count + 1};
    }
    size_t distinct = 0;
    for (size_t at = 0; at < room; at++)
        if (places[at].count) places[distinct++] = places[at];
    return distinct;
}

static PyObject *dict_of(const Counted *places, size_t distinct) {
    PyObject *counts = PyDict_New();
    for (const Counted *place = places; counts && place < places + distinct; place++) {
        PyObject *value = PyLong_FromLongLong(place->value);
        PyObject *times = value ? PyLong_FromSsize_t(place->count) : NULL;
        if (!times || PyDict_SetItem(counts, value, times) < 0) Py_CLEAR(counts);
        Py_XDECREF(value);
        Py_XDECREF(times);
    }
    return counts;
}

static PyObject *count_values(PyObject *Py_UNUSED(module), PyObject *column) {
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count, room = 1;
    PyObject *counts = NULL;
    if (borrow(&borrowed, column, sizeof(int64_t), &items, &count)) {
        while (room <= count) room *= 2;
        PyThreadState *thread = count >= MANY_VALUES ? PyEval_SaveThread() : NULL;
        Counted *places = calloc(room, sizeof *places);
        const size_t distinct = places ? count_distinct(items, count, places, room) : 0;
        if (thread) PyEval_RestoreThread(thread);
        counts = places ? dict_of(places, distinct) : PyErr_NoMemory();
        free(places);
    }
    give_back(&borrowed);
    return counts;
}

static PyObject *places_within(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *column;
    unsigned long long least, most, first;
    if (!PyArg_ParseTuple(args, "OKKK", &column, &least, &most, &first)) return NULL;
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count = 0;
    Buffer places = {0};
    if (borrow(&borrowed, column, sizeof(uint64_t), &items, &count)) {
        const uint64_t *values = items;
        for (size_t i = 0; i < count; i++)
            if (least <= values[i] && values[i] <= most) add_number(&places, first + i);
    }
    give_back(&borrowed);
    return give_columns(&places, "q");
}

static PyObject *total(PyObject *Py_UNUSED(module), PyObject *column) {
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count = 0;
    uint64_t sum = 0;
    const bool has_items = borrow(&borrowed, column, sizeof sum, &items, &count);
    for (size_t i = 0; has_items && i < count; i++) sum += ((const uint64_t *)items)[i];
    give_back(&borrowed);
    return has_items ? PyLong_FromUnsignedLongLong(sum) : NULL;
}

/* Returns false if a word has no counter. Counting in bytes first stays in the cache. */
static bool count_each(uint64_t *restrict counts, size_t room, const void *items, size_t count) {
    const uint32_t *restrict words = items;
    uint8_t *restrict low = count > room ? calloc(room, 1) : NULL;
    size_t i = 0;
    if (!low)
        for (; i < count && words[i] < room; i++) counts[words[i]]++;
    for (; i < count && words[i] < room; i++)
        if (__builtin_expect(!++low[words[i]], 0)) counts[words[i]] += UINT8_MAX + 1;
    for (size_t word = 0; low && word < room; word++) counts[word] += low[word];
    free(low);
    return i == count;
}

static bool add_each(uint64_t *counts, size_t room, const void *items, size_t count) {
    for (size_t i = 0; i < count && count <= room; i++) counts[i] += ((const uint64_t *)items)[i];
    return count <= room;
}

static PyObject *update(PyObject *args, size_t item_size,
                        bool (*how)(uint64_t *, size_t, const void *, size_t)) {
    Py_buffer counts;
    PyObject *column;
    if (!PyArg_ParseTuple(args, "w*O", &counts, &column)) return NULL;
    Borrowed borrowed = {.count = 0};
    const void *items;
    size_t count;
    bool done = borrow(&borrowed, column, item_size, &items, &count);
    if (done) {
        Py_BEGIN_ALLOW_THREADS
        done = how(counts.buf, (size_t)counts.len / sizeof(uint64_t), items, count);
        Py_END_ALLOW_THREADS
        if (!done) refuse("there is no such word");
    }
    give_back(&borrowed), PyBuffer_Release(&counts);
    return done ? Py_NewRef(Py_None) : NULL;
}

static PyObject *count_words(PyObject *Py_UNUSED(module), PyObject *args) {
    return update(args, sizeof(uint32_t), count_each);
}

static PyObject *add_counts(PyObject *Py_UNUSED(module), PyObject *args) {
    return update(args, sizeof(uint64_t), add_each);
}

static bool renumber_each(const uint32_t *words, size_t count, size_t room, Buffer out[2]) {
    uint32_t *seen = calloc(room, sizeof *seen), distinct = 0; /* a new number, plus one */
    uint32_t *renumbered = buffer_room(out, count * sizeof *renumbered);
    size_t i = 0;
    for (; seen && renumbered && i < count && words[i] < room; i++) {
        if (!seen[words[i]]) seen[words[i]] = ++distinct, buffer_add(out + 1, words + i, 4);
        renumbered[i] = seen[words[i]] - 1;
    }
    out->size = i * sizeof *renumbered, out->failed |= !seen;
    free(seen);
    return i == count || out->failed;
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
        done = renumber_each(words, count, room, out);
        Py_END_ALLOW_THREADS
        if (!done) refuse("there is no such word");
    }
    give_back(&borrowed);
    return give_columns(out, "iI");
}

PyMethodDef counting_functions[] = {
    {"add_counts", add_counts, METH_VARARGS, NULL},
    {"count_values", count_values, METH_O, NULL},
    {"count_words", count_words, METH_VARARGS, NULL},
    {"places_within", places_within, METH_VARARGS, NULL},
    {"renumber", renumber, METH_VARARGS, NULL},
    {"total", total, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
