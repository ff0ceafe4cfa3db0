#include "binding.h"

#include "../lib/proof/prover.h"

enum { MOST_BYTES = 2000 << 20 }; /* so that the points of all keys fit 32 bits */

typedef struct {
    PyObject_HEAD
    Prover prover;
    Py_buffer patterns, words;
    bool is_at_work;
} ProverObject;

static bool are_ranges(const Range *ranges, unsigned count, unsigned letters) {
    for (unsigned i = 0; i < count; i++)
        if (ranges[i].first >= ranges[i].end || ranges[i].end > letters) return false;
    return true;
}

/* Checks every index, and that words have the letters of their pattern. Returns false if not. */
static bool is_sound(const ProverObject *self, uint32_t number, Range *path, unsigned length) {
    const WordPatterns *all = &self->prover.words;
    if (number >= (size_t)self->patterns.len / sizeof(Pattern) || length > all->cells) return false;
    const Pattern *pattern = all->patterns + number;
    if ((uint64_t)pattern->first_word + pattern->words >
        (size_t)self->words.len / sizeof(ProofWord))
        return false;
    for (const ProofWord *word = all->words + pattern->first_word, *end = word + pattern->words;
         word < end; word++)
        for (unsigned i = 0; i < length; i++)
            if (word->letter[i] < path[i].first || word->letter[i] >= path[i].end ||
                word->anagram > ANY_ANAGRAM)
                return false;
    for (unsigned group = 0; group < all->groups; group++) {
        path[length] = all->group[group];
        if (pattern->next[group] && !is_sound(self, pattern->next[group], path, length + 1))
            return false;
    }
    return true;
}

static bool read_layout(Prover *prover, Span groups, Span places, Span neighbours, Span tiles) {
    const unsigned cells = prover->words.cells = prover->size.rows * prover->size.columns;
    if (!cells || cells > PROOF_CELLS || places.size != cells ||
        neighbours.size != cells * sizeof(uint16_t) || groups.size > sizeof prover->words.group ||
        tiles.size > sizeof prover->tile)
        return false;
    memcpy(prover->words.group, groups.bytes, groups.size);
    memcpy(prover->words.neighbours, neighbours.bytes, neighbours.size);
    memcpy(prover->place, places.bytes, cells);
    memcpy(prover->tile, tiles.bytes, tiles.size);
    prover->words.groups = (unsigned)(groups.size / sizeof(Range));
    for (unsigned cell = 0; cell < cells; cell++)
        if (prover->place[cell] >= cells) return false;
    return true;
}

static PyObject *prover_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    ProverObject *self = (ProverObject *)PyType_GenericAlloc(type, 0);
    Span groups, places, neighbours, tiles;
    int by_words;
    Py_ssize_t bytes;
    if (self && PyArg_ParseTuple(args, "y*y*O&O&O&O&O&pn", &self->patterns, &self->words, span_from,
                                 &groups, span_from, &tiles, size_from, &self->prover.size,
                                 span_from, &places, span_from, &neighbours, &by_words, &bytes)) {
        Prover *prover = &self->prover;
        Range path[PROOF_CELLS + 1];
        prover->words.patterns = self->patterns.buf, prover->words.words = self->words.buf;
        prover->by_words = by_words;
        if (!trees_run_here()) refuse("this CPU is too old: it cannot count bits");
        else if (bytes < 0 || bytes > MOST_BYTES ||
                 (uintptr_t)self->patterns.buf % _Alignof(Pattern) ||
                 !read_layout(prover, groups, places, neighbours, tiles) ||
                 !is_sound(self, 0, path, 0))
            refuse("an impossible proof");
        else if (prover_reserve(prover, (size_t)bytes)) return (PyObject *)self;
        else PyErr_NoMemory();
    }
    Py_XDECREF((PyObject *)self);
    return NULL;
}

static void prover_dealloc(PyObject *object) {
    ProverObject *self = (ProverObject *)object;
    prover_release(&self->prover);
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
    const unsigned cells = self->prover.words.cells;
    Class class = {0};
    if (ranges.size != cells * sizeof(Range) || not_below.size != cells * sizeof *class.not_below ||
        !are_ranges((const void *)ranges.bytes, cells, UINT8_MAX) || self->is_at_work)
        return refuse("no such class, or this prover is at work"), NULL;
    memcpy(class.range, ranges.bytes, ranges.size);
    memcpy(class.not_below, not_below.bytes, not_below.size);
    SolverObject *solver = (SolverObject *)owner;
    Closing closing = {0};
    Outcome outcome = SOLVED;
    self->is_at_work = true;
    if (release_gil(solver, check))
        retake_gil(solver, outcome = close_class(&self->prover, solver->solver, class,
                                                 (Goal){target, bar, most}, &closing));
    self->is_at_work = false;
    return Py_BuildValue("NINN", give_columns(&closing.boards, "B"), closing.bound,
                         PyBool_FromLong(closing.is_too_large),
                         PyBool_FromLong(outcome == TOO_COSTLY));
}

static PyMethodDef methods[] = {{"close", prover_close, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};

static PyType_Slot slots[] = {
    {Py_tp_new, prover_new}, {Py_tp_dealloc, prover_dealloc}, {Py_tp_methods, methods}, {0, NULL}};
PyType_Spec prover_spec = {"boggle.native._native.Prover", sizeof(ProverObject), 0,
                           Py_TPFLAGS_DEFAULT, slots};
