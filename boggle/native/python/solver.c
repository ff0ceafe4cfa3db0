#include "binding.h"

/* Runs on the walk's thread, without the GIL. */
static bool should_stop(void *context) {
    SolverObject *self = context;
    PyEval_RestoreThread(self->thread);
    PyObject *none = PyErr_CheckSignals() < 0 ? NULL : PyObject_CallNoArgs(self->check);
    Py_XDECREF(none);
    self->thread = PyEval_SaveThread();
    return !none;
}

bool release_gil(SolverObject *self, PyObject *check) {
    if (self->check) return PyErr_SetString(PyExc_RuntimeError, "this solver is at work"), false;
    self->check = check;
    self->thread = PyEval_SaveThread();
    return true;
}

bool retake_gil(SolverObject *self, Outcome outcome) {
    PyEval_RestoreThread(self->thread);
    self->check = NULL;
    if (outcome == NO_MEMORY && !PyErr_Occurred()) PyErr_NoMemory();
    if (outcome == NOT_A_BOARD) PyErr_SetString(PyExc_ValueError, "that is no board");
    return outcome == SOLVED || is_refusal(outcome);
}

static PyObject *py_solver_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    SolverObject *self = (SolverObject *)PyType_GenericAlloc(type, 0);
    PyObject *table, *given;
    Scoring scoring;
    int sides;
    const char *name;
    unsigned min_length;
    unsigned long long step_limit;
    if (self &&
        PyArg_ParseTuple(args, "O!sIy*y*KpO", table_type, &table, &name, &min_length, &self->points,
                         &self->standing, &step_limit, &sides, &given) &&
        scoring_from(given, &scoring)) {
        const Table *words = ((TableObject *)table)->table;
        self->table = Py_NewRef(table), self->scoring = Py_NewRef(given);
        const Rules rules = {min_length, self->points.buf,
                             self->standing.len ? self->standing.buf : NULL,
                             sides ? SIDES : ALL_AROUND, &scoring};
        const Budget budget = {step_limit, should_stop, self};
        const char *fault = "impossible rules";
        if ((size_t)self->points.len == table_slots(words) * sizeof(uint32_t) &&
            (!rules.standing || (size_t)self->standing.len == table_slots(words)))
            self->solver = solver_new(words, name, &rules, budget, &fault);
        if (self->solver) return (PyObject *)self;
        raise_fault(fault);
    }
    Py_XDECREF((PyObject *)self);
    return NULL;
}

static void py_solver_dealloc(PyObject *object) {
    SolverObject *self = (SolverObject *)object;
    solver_free(self->solver);
    PyBuffer_Release(&self->points), PyBuffer_Release(&self->standing);
    Py_XDECREF(self->table);
    Py_XDECREF(self->scoring);
    free_object(object);
}

enum { USUAL_WORDS_A_CELL = 6, MOST_EXPECTED = 2 << 20, SHORT_LINE = 256 };

static PyObject *py_solver_solve(PyObject *object, PyObject *args) {
    SolverObject *self = (SolverObject *)object;
    PyObject *batch, *check;
    unsigned wants;
    if (!PyArg_ParseTuple(args, "OIO", &batch, &wants, &check)) return NULL;
    if (wants & (WANT_PATHS | WANT_POINTS)) wants |= WANT_WORDS;
    Borrowed borrowed;
    borrowed.count = 0;
    Boards boards;
    Outcome outcome = SOLVED;
    Buffer results[RESULT_COLUMNS] = {{0}};
    if (borrow_boards(&borrowed, batch, &boards)) {
        size_t expected = (size_t)(boards.starts[boards.count] - boards.starts[0]) *
                          USUAL_WORDS_A_CELL * sizeof(uint32_t);
        const size_t most = wants & WANT_PATHS ? MOST_EXPECTED / 8 : MOST_EXPECTED;
        expected = expected < most ? expected : most;
        if (wants & WANT_WORDS) results[WORDS] = new_buffer(expected);
        if (wants & WANT_POINTS) results[POINTS] = new_buffer(expected);
        if (wants & WANT_BONUS) results[BONUS_WORDS] = new_buffer(expected / 2);
        if (wants & WANT_PATHS)
            results[PATH_STARTS] = new_buffer(expected), results[PLACES] = new_buffer(2 * expected);
        if (release_gil(self, check))
            retake_gil(self, outcome = solve_batch(self->solver, &boards, wants, results));
    }
    give_back(&borrowed);
    return Py_BuildValue("Ni", give_columns(results, "qqqqqiIiBiIII"), (int)outcome);
}

static PyObject *py_solver_words_on_line(PyObject *object, PyObject *args) {
    SolverObject *self = (SolverObject *)object;
    const char *line;
    Py_ssize_t size;
    Py_buffer tile_of;
    PyObject *check;
    if (!PyArg_ParseTuple(args, "y#y*O", &line, &size, &tile_of, &check)) return NULL;
    TileCode tiles[SHORT_LINE];
    size_t count = 0;
    const bool fits = size < SHORT_LINE && tile_of.len == KNOWN_CHARACTERS * sizeof(uint16_t);
    const Size sides =
        fits ? read_one_board(span_of(line, size), tile_of.buf, tiles, &count) : (Size){0, 0};
    PyBuffer_Release(&tile_of);
    if (!sides.rows) return Py_NewRef(Py_None);
    const Boards one = {tiles, (const Start[]){0, (Start)count}, &sides, 1};
    const uint32_t *words;
    if (!release_gil(self, check)) return NULL;
    const Outcome outcome = solve_words(self->solver, &one, &words, &count);
    if (!retake_gil(self, outcome)) return NULL;
    return outcome == SOLVED ? list_words(self->table, words, count) : Py_NewRef(Py_None);
}

static PyMethodDef methods[] = {
    {"words_on_line", py_solver_words_on_line, METH_VARARGS, NULL},
    {"solve", py_solver_solve, METH_VARARGS, NULL},
    {"anneal", py_solver_anneal, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot slots[] = {{Py_tp_new, py_solver_new},
                              {Py_tp_dealloc, py_solver_dealloc},
                              {Py_tp_methods, methods},
                              {0, NULL}};
PyType_Spec solver_spec = {"boggle.native._native.Solver", sizeof(SolverObject), 0,
                           Py_TPFLAGS_DEFAULT, slots};
