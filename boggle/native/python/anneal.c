#include "binding.h"

typedef struct {
    SolverObject *owner;
    PyObject *tell;
} Audience;

/* Runs without the GIL. */
static bool tell_python(void *context, const Progress *progress, int64_t *floor) {
    Audience *audience = context;
    PyEval_RestoreThread(audience->owner->thread);
    const char *board = progress->board.size ? (const char *)progress->board.bytes : "";
    PyObject *answer =
        PyObject_CallFunction(audience->tell, "Ky#KK", (unsigned long long)progress->steps, board,
                              (Py_ssize_t)progress->board.size, (unsigned long long)progress->score,
                              (unsigned long long)progress->words);
    const int64_t wanted = answer ? PyLong_AsLongLong(answer) : -1;
    const bool goes_on = !PyErr_Occurred();
    Py_XDECREF(answer);
    audience->owner->thread = PyEval_SaveThread();
    if (wanted > *floor) *floor = wanted;
    return goes_on;
}

PyObject *py_solver_anneal(PyObject *object, PyObject *args) {
    Audience audience = {(SolverObject *)object, NULL};
    Plan plan;
    PyObject *face_tuple, *planted_tuple, *check;
    Span proposals, shows, start;
    int by_words, by_letters;
    unsigned long long seed, run, steps;
    if (!PyArg_ParseTuple(args, "(O&O!O&IO&IO!pp)O&KKKddOO", size_from, &plan.size, &PyTuple_Type,
                          &face_tuple, span_from, &proposals, &plan.pinned, span_from, &shows,
                          &plan.sets, &PyTuple_Type, &planted_tuple, &by_words, &by_letters,
                          span_from, &start, &seed, &run, &steps, &plan.hot, &plan.cold,
                          &audience.tell, &check))
        return NULL;
    plan.face_count = (uint32_t)PyTuple_Size(face_tuple);
    plan.proposals = (const void *)proposals.bytes, plan.start = (const void *)start.bytes;
    plan.proposal_count = (uint32_t)(proposals.size / sizeof *plan.proposals);
    if (!plan.face_count || start.size != plan.size.rows * plan.size.columns * sizeof *plan.start)
        return refuse("an impossible plan"), NULL;
    plan.shows = shows.bytes, plan.dice = (uint32_t)(shows.size / plan.face_count);
    plan.by_words = by_words, plan.by_letters = by_letters;
    plan.seed = seed, plan.run = run, plan.steps = steps;

    Span *faces = read_faces(face_tuple);
    Span *planted = faces ? read_faces(planted_tuple) : NULL;
    if (!planted) return free(faces), NULL;
    plan.faces = faces, plan.planted = planted;
    plan.planted_count = (uint32_t)PyTuple_Size(planted_tuple);
    bool done =
        (plan_is_sound(&plan) || refuse("an impossible plan")) &&
        release_gil(audience.owner, check) &&
        retake_gil(audience.owner, anneal(audience.owner->solver, &plan, tell_python, &audience));
    free(faces), free(planted);
    return done ? Py_NewRef(Py_None) : NULL;
}
