#include "binding.h"

typedef struct {
    PyObject_HEAD
    Prover *prover;
    Py_buffer patterns, words;
    bool is_at_work;
} ProverObject;

static PyObject *py_prover_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    ProverObject *self = (ProverObject *)PyType_GenericAlloc(type, 0);
    Proof proof;
    int by_words;
    Py_ssize_t bytes;
    if (self &&
        PyArg_ParseTuple(args, "y*y*O&O&O&O&O&pn", &self->patterns, &self->words, span_from,
                         &proof.groups, span_from, &proof.tiles, size_from, &proof.size, span_from,
                         &proof.places, span_from, &proof.neighbours, &by_words, &bytes)) {
        const char *fault;
        proof.patterns = span_of(self->patterns.buf, self->patterns.len);
        proof.words = span_of(self->words.buf, self->words.len);
        proof.by_words = by_words;
        if ((self->prover = prover_new(&proof, (size_t)bytes, &fault))) return (PyObject *)self;
        raise_fault(fault);
    }
    Py_XDECREF((PyObject *)self);
    return NULL;
}

static void prover_dealloc(PyObject *object) {
    ProverObject *self = (ProverObject *)object;
    prover_free(self->prover);
    PyBuffer_Release(&self->patterns), PyBuffer_Release(&self->words);
    free_object(object);
}

static PyObject *prover_close(PyObject *object, PyObject *args) {
    ProverObject *self = (ProverObject *)object;
    PyObject *owner, *check;
    Span ranges, not_below;
    unsigned long long target;
    unsigned bar, most;
    if (!PyArg_ParseTuple(args, "O!O&O&KIIO", solver_type, &owner, span_from, &ranges, span_from,
                          &not_below, &target, &bar, &most, &check))
        return NULL;
    if (!class_is_sound(self->prover, ranges, not_below) || self->is_at_work)
        return refuse("no such class, or this prover is at work"), NULL;
    SolverObject *solver = (SolverObject *)owner;
    Closing closing = {0};
    Outcome outcome = SOLVED;
    self->is_at_work = true;
    if (release_gil(solver, check))
        retake_gil(solver, outcome = close_class(self->prover, solver->solver, ranges, not_below,
                                                 (Goal){target, bar, most}, &closing));
    self->is_at_work = false;
    return Py_BuildValue("NINN", give_columns(&closing.boards, "B"), closing.bound,
                         PyBool_FromLong(closing.is_too_large),
                         PyBool_FromLong(outcome == TOO_COSTLY));
}

static PyMethodDef methods[] = {{"close", prover_close, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};

static PyType_Slot slots[] = {{Py_tp_new, py_prover_new},
                              {Py_tp_dealloc, prover_dealloc},
                              {Py_tp_methods, methods},
                              {0, NULL}};
PyType_Spec prover_spec = {"boggle.native._native.Prover", sizeof(ProverObject), 0,
                           Py_TPFLAGS_DEFAULT, slots};
