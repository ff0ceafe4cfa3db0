/* The Python binding: argument checks and the GIL, and none of the algorithms.
 * ../_native.pyi describes what it offers. */
#ifndef BOGGLE_BINDING_H
#define BOGGLE_BINDING_H

#ifndef Py_GIL_DISABLED /* which setup.py defines for free-threaded Python */
#define Py_LIMITED_API 0x030B0000
#endif
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdlib.h>
#include <string.h>

#include "../lib/boggle.h"

typedef struct {
    PyObject_HEAD
    Table *table;
    Py_buffer nodes, text;
    PyObject **strings; /* by slot; each is made when first asked for */
} TableObject;

typedef struct {
    PyObject_HEAD
    PyObject *table, *scoring;
    Py_buffer points, standing;
    Solver *solver;
    /* Of the call that is running without the GIL; `check` is borrowed from it. */
    PyThreadState *thread;
    PyObject *check;
} SolverObject;

extern PyType_Spec table_spec, solver_spec, column_spec, word_index_spec, board_reader_spec,
    prover_spec;
extern PyObject *table_type, *column_type, *solver_type;
extern PyMethodDef board_functions[], counting_functions[], dice_functions[], row_functions[],
    table_functions[];

/* An "O&" converter, from what `scoring_of` in boggle/columns/lexicon.py gives. It borrows. */
int scoring_from(PyObject *object, void *scoring);

/* Release the GIL and take it back. Each returns false with an exception set. */
bool release_gil(SolverObject *self, PyObject *check);
bool retake_gil(SolverObject *self, Outcome outcome);
PyObject *py_solver_anneal(PyObject *owner, PyObject *args);

/* A list of strings. */
PyObject *list_words(PyObject *table, const uint32_t *words, size_t count);

/* The spans of a tuple of bytes, for the caller to free; or NULL with an exception set. */
Span *read_faces(PyObject *tuple);

/* A buffer that is expected to grow to about that size. */
Buffer new_buffer(size_t expected);

/* Hands buffers over to Python, as a tuple of memoryviews with these formats of `struct`. */
PyObject *give_columns(Buffer *buffers, const char *formats);

/* Columns that are borrowed from Python for the length of a call. */
enum { MOST_BORROWED = 64 };
typedef struct {
    Py_buffer view[MOST_BORROWED];
    size_t count;
} Borrowed;

/* These three return false with an exception set. A column has items of `item_size`; `starts`
 * must cut items out of a column of `within`. */
bool borrow(Borrowed *borrowed, PyObject *column, size_t item_size, const void **items,
            size_t *count);
bool check_starts(const Start *starts, size_t count, size_t within);
bool borrow_boards(Borrowed *borrowed, PyObject *batch, Boards *boards);
void give_back(Borrowed *borrowed);

static inline bool refuse(const char *fault) {
    PyErr_SetString(PyExc_ValueError, fault);
    return false;
}

/* Raises what the library said when it made nothing. */
static inline void raise_fault(const char *fault) {
    if (fault) refuse(fault);
    else PyErr_NoMemory();
}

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
