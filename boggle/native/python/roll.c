#include "binding.h"

#include "../lib/dice/dice.h"

size_t read_faces(PyObject *tuple, Span *faces, size_t count) {
    size_t widest = 1;
    for (size_t i = 0; i < count; i++) {
        if (!span_from(PyTuple_GetItem(tuple, (Py_ssize_t)i), faces + i)) return 0;
        if (!faces[i].size || faces[i].size % sizeof(TileCode)) return refuse("that is no face");
        if (faces[i].size > widest) widest = faces[i].size;
    }
    return widest;
}

static bool read_dice(PyObject *tuple, Die *dice, uint32_t count, size_t faces) {
    size_t first = 0;
    for (uint32_t i = 0; i < count; i++) {
        size_t sides = PyLong_AsSize_t(PyTuple_GetItem(tuple, i));
        if (!sides || sides > faces - first) return refuse("a die's faces are missing");
        dice[i] = (Die){(uint32_t)first, (uint32_t)sides};
        first += sides;
    }
    return true;
}

static bool overlays_fit(const uint16_t *overlays, size_t count, size_t faces) {
    for (size_t i = 0; i < count; i++)
        if (overlays[i] != AS_ROLLED && overlays[i] >= faces)
            return refuse("an overlay has no such face");
    return true;
}

static PyObject *roll_boards(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *face_tuple, *side_tuple;
    Dice dice;
    unsigned long long seed, start;
    unsigned count;
    Span overlay_bytes, chosen;
    if (!PyArg_ParseTuple(args, "O!O!O&KKIO&O&", &PyTuple_Type, &face_tuple, &PyTuple_Type,
                          &side_tuple, size_from, &dice.size, &seed, &start, &count, span_from,
                          &overlay_bytes, span_from, &chosen))
        return NULL;
    const size_t cells = dice.size.rows * dice.size.columns,
                 face_count = (size_t)PyTuple_Size(face_tuple);
    dice.count = (uint32_t)PyTuple_Size(side_tuple);
    if (!cells || !dice.count || !face_count) return refuse("there is nothing to roll"), NULL;
    const uint64_t *places = chosen.size ? (const void *)chosen.bytes : NULL;
    if (places && chosen.size != count * sizeof *places) return refuse("a short column"), NULL;
    const uint16_t *overlays = (const void *)overlay_bytes.bytes;
    const size_t overlay_count = overlay_bytes.size / sizeof *overlays / cells;

    Span *faces = malloc(face_count * sizeof *faces);
    Die *set = malloc((dice.count + dice_in_bag(&dice)) * sizeof *set);
    NewBoards boards = {0};
    if (!faces || !set) PyErr_NoMemory();
    else if ((dice.widest = read_faces(face_tuple, faces, face_count)) &&
             read_dice(side_tuple, set, dice.count, face_count) &&
             overlays_fit(overlays, overlay_count * cells, face_count)) {
        dice.faces = faces, dice.dice = set;
        boards.tiles = new_buffer(count * cells * sizeof(TileCode));
        Py_BEGIN_ALLOW_THREADS
        add_start(&boards.starts, 0);
        for (size_t i = 0; i < count; i++) {
            const uint64_t number = start + (places ? places[i] : i);
            const uint16_t *overlay =
                overlay_count ? overlays + number % overlay_count * cells : NULL;
            dice_roll(&dice, seed, number, overlay, set + dice.count, &boards);
        }
        Py_END_ALLOW_THREADS
    }
    free(faces), free(set);
    return give_columns((Buffer[]){boards.tiles, boards.starts, boards.sizes}, "IiI");
}

PyMethodDef dice_functions[] = {{"roll", roll_boards, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
