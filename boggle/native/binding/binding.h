/* The Python binding: argument checks and the GIL, and none of the algorithms.
 * ../_native.pyi describes what it offers. */
#ifndef BOGGLE_BINDING_H
#define BOGGLE_BINDING_H

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdlib.h>
#include <string.h>

#include "../solve/chunk.h"

typedef struct {
    PyObject_HEAD
    Table table;
    Py_buffer nodes, text, letters;
} TableObject;

typedef struct {
    PyObject_HEAD
    PyObject *table;
    Solver *solver;
    Tally tally; /* made when first needed */
    /* Of the call that is running without the GIL; the objects are borrowed from it. */
    PyThreadState *thread;
    PyObject *check, *output;
} EngineObject;

extern PyType_Spec table_spec, engine_spec;
extern PyObject *table_type;

/* Release the GIL and take it back. Each returns false with an exception set. */
bool engine_enter(EngineObject *self, PyObject *check);
bool engine_leave(EngineObject *self, Outcome outcome);

/* Reads a tuple of bytes, and returns the size of the widest; 0 on an error. */
size_t read_faces(PyObject *tuple, Span *faces, size_t count);

PyObject *engine_anneal(PyObject *engine, PyObject *args);
PyObject *count_values(PyObject *module, PyObject *args);
PyObject *roll_boards(PyObject *module, PyObject *args);

static inline Span span_of(const char *bytes, Py_ssize_t size) {
    return (Span){(const uint8_t *)bytes, (size_t)size};
}

static inline void free_object(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    PyObject_Free(self);
    Py_DECREF(type);
}

/* These two are "O&" converters. */
int size_from(PyObject *pair, void *size);
int span_from(PyObject *bytes, void *span);

#endif
