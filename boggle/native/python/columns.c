/* Columns on their way to Python and back, without a copy. */
#include "binding.h"

/* Fresh memory costs more in page faults than solving does, so large buffers are used again.
 * The GIL guards them. */
enum { LEAST_SPARE = 64 << 10, MOST_SPARE = 16 << 20, MOST_SPARE_IN_ALL = 128 << 20 };
enum { FEW_SPARES = 12, SPARES = 128 };
static Buffer spare[SPARES];
static size_t spares, spare_room;

static Buffer take_spare(size_t at) {
    const Buffer taken = {.bytes = spare[at].bytes, .room = spare[at].room};
    memmove(spare + at, spare + at + 1, (--spares - at) * sizeof *spare);
    spare_room -= taken.room;
    return taken;
}

static void drop_buffer(Buffer buffer) {
    if (buffer.room < LEAST_SPARE || buffer.room > MOST_SPARE) {
        free(buffer.bytes);
        return;
    }
    while (spares == SPARES || spare_room + buffer.room > MOST_SPARE_IN_ALL)
        free(take_spare(0).bytes);
    spare[spares++] = buffer, spare_room += buffer.room;
}

Buffer new_buffer(size_t expected) {
    for (size_t at = spares; expected >= LEAST_SPARE && at--;)
        if (spare[at].room >= expected && spare[at].room / 3 <= expected) return take_spare(at);
    /* The oldest makes way, or those that have outgrown every request would pile up. */
    if (expected >= LEAST_SPARE && spares > FEW_SPARES) free(take_spare(0).bytes);
    return buffer_new(expected);
}

typedef struct {
    PyObject_HEAD
    Buffer buffer;
    Py_ssize_t count, item_size;
    char format[2];
} ColumnObject;

static int column_view(PyObject *object, Py_buffer *view, int flags) {
    static uint64_t nothing;
    ColumnObject *self = (ColumnObject *)object;
    void *bytes = self->buffer.bytes ? (void *)self->buffer.bytes : &nothing;
    if (PyBuffer_FillInfo(view, object, bytes, (Py_ssize_t)self->buffer.size, 1, flags) < 0)
        return -1;
    if ((flags & PyBUF_RECORDS_RO) != PyBUF_RECORDS_RO) return 0;
    view->format = self->format, view->itemsize = self->item_size, view->shape = &self->count;
    return 0;
}

static void column_dealloc(PyObject *object) {
    drop_buffer(((ColumnObject *)object)->buffer);
    free_object(object);
}

static PyType_Slot slots[] = {
    {Py_bf_getbuffer, column_view}, {Py_tp_dealloc, column_dealloc}, {0, NULL}};
PyType_Spec column_spec = {"boggle.native._native.Column", sizeof(ColumnObject), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};

static PyObject *give_column(Buffer buffer, char format) {
    ColumnObject *self = buffer.failed
                             ? (ColumnObject *)PyErr_NoMemory()
                             : (ColumnObject *)PyType_GenericAlloc((void *)column_type, 0);
    if (!self) return drop_buffer(buffer), NULL;
    self->buffer = buffer, self->format[0] = format;
    self->item_size = format == 'q' ? 8 : format == 'B' ? 1 : 4;
    self->count = (Py_ssize_t)buffer.size / self->item_size;
    PyObject *view = PyMemoryView_FromObject((PyObject *)self);
    Py_DECREF(self);
    return view;
}

PyObject *give_columns(Buffer *buffers, const char *formats) {
    static PyObject *empty; /* for any format: most calls leave most of their columns unused */
    const Py_ssize_t count = (Py_ssize_t)strlen(formats);
    if (!empty && !PyErr_Occurred()) empty = give_column((Buffer){0}, 'B');
    PyObject *columns = PyErr_Occurred() ? NULL : PyTuple_New(count);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (!columns) {
            drop_buffer(buffers[i]);
            continue;
        }
        const bool is_unused = !buffers[i].bytes && !buffers[i].failed;
        PyObject *column = is_unused ? Py_NewRef(empty) : give_column(buffers[i], formats[i]);
        if (!column || PyTuple_SetItem(columns, i, column) < 0) Py_CLEAR(columns);
    }
    return columns;
}

bool borrow(Borrowed *borrowed, PyObject *column, size_t item_size, const void **items,
            size_t *count) {
    static const uint64_t nothing;
    Py_buffer *view = borrowed->view + borrowed->count;
    if (!column || PyObject_GetBuffer(column, view, PyBUF_SIMPLE) < 0) return false;
    borrowed->count++;
    *items = view->len ? view->buf : &nothing, *count = (size_t)view->len / item_size;
    return !((uintptr_t)*items % item_size || (size_t)view->len % item_size) ||
           refuse("a column of another type");
}

void give_back(Borrowed *borrowed) {
    while (borrowed->count) PyBuffer_Release(borrowed->view + --borrowed->count);
}

bool check_starts(const Start *starts, size_t count, size_t within) {
    return starts_are_sound(starts, count, within) || refuse("a column's starts lie outside it");
}

bool borrow_boards(Borrowed *borrowed, PyObject *batch, Boards *boards) {
    const void *tiles, *starts, *sides;
    size_t tile_count, start_count, side_count;
    if (!borrow(borrowed, PyTuple_GetItem(batch, 0), sizeof(TileCode), &tiles, &tile_count) ||
        !borrow(borrowed, PyTuple_GetItem(batch, 1), sizeof(Start), &starts, &start_count) ||
        !borrow(borrowed, PyTuple_GetItem(batch, 2), sizeof(uint32_t), &sides, &side_count) ||
        !check_starts(starts, start_count, tile_count))
        return false;
    *boards = (Boards){tiles, starts, sides, start_count - 1};
    return (side_count == 2 * boards->count && boards_are_sound(boards)) ||
           refuse("no board has that size");
}
