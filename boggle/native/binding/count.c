/* collections.Counter for 64-bit numbers, without an object for each: counting a board's three
 * figures in Python costs more than writing its record does. */
#include "binding.h"

#include "../random.h"

typedef struct {
    int64_t value;
    Py_ssize_t count; /* 0 if the place is free */
} Place;

PyObject *count_values(PyObject *Py_UNUSED(module), PyObject *args) {
    Span bytes;
    if (!PyArg_ParseTuple(args, "O&", span_from, &bytes)) return NULL;
    const int64_t *values = (const void *)bytes.bytes;
    const size_t count = bytes.size / sizeof *values;
    size_t room = 1;
    while (room <= count) room *= 2;
    Place *places = calloc(room, sizeof *places);
    if (!places) return PyErr_NoMemory();
    for (size_t i = 0; i < count; i++) {
        size_t at = random_mix((uint64_t)values[i]) & (room - 1);
        while (places[at].count && places[at].value != values[i]) at = (at + 1) & (room - 1);
        places[at] = (Place){values[i], places[at].count + 1};
    }

    PyObject *counts = PyDict_New();
    for (const Place *place = places; counts && place < places + room; place++) {
        if (!place->count) continue;
        PyObject *value = PyLong_FromLongLong(place->value);
        PyObject *times = value ? PyLong_FromSsize_t(place->count) : NULL;
        if (!times || PyDict_SetItem(counts, value, times) < 0) Py_CLEAR(counts);
        Py_XDECREF(value);
        Py_XDECREF(times);
    }
    free(places);
    return counts;
}
