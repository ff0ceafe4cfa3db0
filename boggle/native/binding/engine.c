#include "binding.h"

/* Runs on the walk's thread, without the GIL. */
static bool should_stop(void *context) {
    EngineObject *self = context;
    PyEval_RestoreThread(self->thread);
    PyObject *none = PyErr_CheckSignals() < 0 ? NULL : PyObject_CallNoArgs(self->check);
    Py_XDECREF(none);
    self->thread = PyEval_SaveThread();
    return !none;
}

static bool grow_output(Output *output, size_t room) {
    EngineObject *self = output->context;
    room += room / 2;
    PyEval_RestoreThread(self->thread);
    bool grown = PyByteArray_Resize(self->output, (Py_ssize_t)room) == 0;
    if (grown) output->bytes = (uint8_t *)PyByteArray_AsString(self->output), output->room = room;
    self->thread = PyEval_SaveThread();
    return grown;
}

bool engine_enter(EngineObject *self, PyObject *check) {
    if (self->check) return PyErr_SetString(PyExc_RuntimeError, "this engine is at work"), false;
    self->check = check;
    self->thread = PyEval_SaveThread();
    return true;
}

bool engine_leave(EngineObject *self, Outcome outcome) {
    PyEval_RestoreThread(self->thread);
    self->check = NULL;
    if (outcome == NO_MEMORY && !PyErr_Occurred()) PyErr_NoMemory();
    if (outcome == NOT_A_BOARD) PyErr_SetString(PyExc_ValueError, "not a canonical board");
    return outcome == SOLVED || outcome == TOO_COSTLY;
}

static PyObject *engine_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    PyObject *table;
    const char *name;
    Span points;
    Rules rules;
    unsigned long long step_limit;
    if (!PyArg_ParseTuple(args, "O!sIO&K", table_type, &table, &name, &rules.min_length, span_from,
                          &points, &step_limit))
        return NULL;
    const Kernel *kernel = kernel_named(name);
    if (!kernel || points.size != sizeof rules.points || rules.min_length < 2 ||
        rules.min_length > MAX_LETTERS)
        return PyErr_Format(PyExc_ValueError, "no such kernel, or impossible rules");
    memcpy(rules.points, points.bytes, points.size);

    EngineObject *self = (EngineObject *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->table = Py_NewRef(table);
    self->solver = solver_new(&((TableObject *)table)->table, kernel, &rules,
                              (Budget){step_limit, should_stop, self});
    if (self->solver) return (PyObject *)self;
    Py_DECREF(self);
    return PyErr_NoMemory();
}

static void engine_dealloc(PyObject *object) {
    EngineObject *self = (EngineObject *)object;
    solver_free(self->solver);
    free(self->tally.low);
    free(self->tally.high);
    Py_XDECREF(self->table);
    free_object(object);
}

static PyObject *list_sizes(const Totals *totals) {
    PyObject *list = PyList_New((Py_ssize_t)totals->runs);
    for (size_t i = 0; list && i < totals->runs; i++) {
        const SizeRun *run = totals->run + i;
        PyObject *item = Py_BuildValue("(II)I", run->size.rows, run->size.columns, run->boards);
        if (!item || PyList_SetItem(list, (Py_ssize_t)i, item) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *engine_write(PyObject *object, PyObject *args) {
    EngineObject *self = (EngineObject *)object;
    Chunk chunk;
    PyObject *buffer, *check;
    int words, paths;
    unsigned long long index, line;
    if (!PyArg_ParseTuple(args, "O&KKO&ppO!O", span_from, &chunk.text, &index, &line, span_from,
                          &chunk.tail, &words, &paths, &PyByteArray_Type, &buffer, &check))
        return NULL;
    chunk.index = index, chunk.line = line, chunk.fields = (Fields){words, paths};
    Output output = {(uint8_t *)PyByteArray_AsString(buffer), 0, (size_t)PyByteArray_Size(buffer),
                     grow_output, self};
    Totals totals;
    if (!engine_enter(self, check)) return NULL;
    self->output = buffer;
    Outcome outcome = chunk_write(self->solver, &chunk, &output, &totals);
    if (!engine_leave(self, outcome)) return NULL;
    return Py_BuildValue("nKKNN", (Py_ssize_t)output.size, (unsigned long long)totals.score,
                         (unsigned long long)totals.words, list_sizes(&totals),
                         PyBool_FromLong(outcome == TOO_COSTLY));
}

static bool make_tally(Tally *tally, size_t slots) {
    if (!tally->low) tally->low = calloc(slots, sizeof *tally->low);
    if (!tally->high && tally->low) tally->high = calloc(slots, sizeof *tally->high);
    return tally->high != NULL;
}

static PyObject *engine_measure(PyObject *object, PyObject *args) {
    EngineObject *self = (EngineObject *)object;
    Span text;
    int dead_tiles, tally;
    PyObject *check;
    if (!PyArg_ParseTuple(args, "O&ppO", span_from, &text, &dead_tiles, &tally, &check))
        return NULL;
    if (tally && !make_tally(&self->tally, self->solver->table.slots)) return PyErr_NoMemory();
    PyObject *result =
        PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(chunk_lines(text) * sizeof(Figures)));
    if (!result) return NULL;
    Figures *figures = (void *)PyBytes_AsString(result);
    if (!engine_enter(self, check) ||
        !engine_leave(self, chunk_measure(self->solver, text, dead_tiles,
                                          tally ? &self->tally : NULL, figures)))
        Py_CLEAR(result);
    return result;
}

static PyObject *engine_take_tally(PyObject *object, PyObject *Py_UNUSED(args)) {
    EngineObject *self = (EngineObject *)object;
    const Table *table = &self->solver->table;
    PyObject *counts = PyDict_New();
    for (uint32_t slot = 0; counts && self->tally.high && slot < table->slots; slot++) {
        const uint64_t boards = self->tally.low[slot] + self->tally.high[slot];
        if (!boards) continue;
        Span text = table_word(table, slot);
        PyObject *word =
            PyUnicode_DecodeUTF8((const char *)text.bytes, (Py_ssize_t)text.size, "replace");
        PyObject *count = word ? PyLong_FromUnsignedLongLong(boards) : NULL;
        if (!count || PyDict_SetItem(counts, word, count) < 0) Py_CLEAR(counts);
        Py_XDECREF(word);
        Py_XDECREF(count);
        self->tally.high[slot] = self->tally.low[slot] = 0;
    }
    return counts;
}

static PyMethodDef methods[] = {
    {"write", engine_write, METH_VARARGS, NULL},
    {"measure", engine_measure, METH_VARARGS, NULL},
    {"anneal", engine_anneal, METH_VARARGS, NULL},
    {"take_tally", engine_take_tally, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot slots[] = {
    {Py_tp_new, engine_new}, {Py_tp_dealloc, engine_dealloc}, {Py_tp_methods, methods}, {0, NULL}};
PyType_Spec engine_spec = {"boggle.native._native.Engine", sizeof(EngineObject), 0,
                           Py_TPFLAGS_DEFAULT, slots};
