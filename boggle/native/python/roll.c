#include "binding.h"

Span *read_faces(PyObject *tuple) {
    const Py_ssize_t count = PyTuple_Size(tuple);
    Span *faces = calloc((size_t)count + 1, sizeof *faces);
    if (!faces) return PyErr_NoMemory(), NULL;
    for (Py_ssize_t i = 0; i < count; i++)
        if (!span_from(PyTuple_GetItem(tuple, i), faces + i)) return free(faces), NULL;
    return faces;
}

static uint32_t *read_sides(PyObject *tuple) {
    const Py_ssize_t count = PyTuple_Size(tuple);
    uint32_t *sides = calloc((size_t)count + 1, sizeof *sides);
    if (!sides) return PyErr_NoMemory(), NULL;
    for (Py_ssize_t i = 0; i < count; i++)
        if (!PyArg_Parse(PyTuple_GetItem(tuple, i), "I", sides + i)) return free(sides), NULL;
    return sides;
}

static PyObject *roll(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *face_tuple, *side_tuple;
    Size size;
    unsigned long long seed, start;
    unsigned count;
    Span overlays, chosen, bonuses;
    if (!PyArg_ParseTuple(args, "O!O!O&KKIO&O&O&", &PyTuple_Type, &face_tuple, &PyTuple_Type,
                          &side_tuple, size_from, &size, &seed, &start, &count, span_from,
                          &overlays, span_from, &chosen, span_from, &bonuses))
        return NULL;
    if (chosen.size && chosen.size != count * sizeof(uint64_t))
        return refuse("a short column"), NULL;
    const size_t cells = size.rows * size.columns;
    const Rolls rolls = {seed,
                         start,
                         count,
                         chosen.size ? (const void *)chosen.bytes : NULL,
                         (const void *)overlays.bytes,
                         cells ? overlays.size / sizeof(uint16_t) / cells : 0,
                         (const void *)bonuses.bytes,
                         bonuses.size / sizeof(TileCode) / BONUS_CODES};

    Span *faces = read_faces(face_tuple);
    uint32_t *sides = faces ? read_sides(side_tuple) : NULL;
    NewBoards boards = {0};
    if (sides) {
        const Dice dice = {faces, (size_t)PyTuple_Size(face_tuple), sides,
                           (uint32_t)PyTuple_Size(side_tuple), size};
        const char *fault;
        boards.tiles = new_buffer(count * cells * sizeof(TileCode));
        Py_BEGIN_ALLOW_THREADS
        fault = roll_boards(&dice, &rolls, &boards);
        Py_END_ALLOW_THREADS
        if (fault) refuse(fault);
    }
    free(faces), free(sides);
    return give_columns((Buffer[]){boards.tiles, boards.starts, boards.sizes}, "IiI");
}

PyMethodDef dice_functions[] = {{"roll", roll, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
