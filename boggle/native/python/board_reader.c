#include "binding.h"

typedef struct {
    PyObject_HEAD
    Py_buffer tile_of;
    BoardReader *reader;
    size_t last_read, last_taken; /* in bytes, of text and of tiles */
} ReaderObject;

static PyObject *reader_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    ReaderObject *self = (ReaderObject *)PyType_GenericAlloc(type, 0);
    Size given;
    if (self && PyArg_ParseTuple(args, "O&y*", size_from, &given, &self->tile_of)) {
        if (self->tile_of.len != KNOWN_CHARACTERS * sizeof(uint16_t))
            refuse("a table of another size");
        else if ((self->reader = board_reader_new(given, self->tile_of.buf)))
            return (PyObject *)self;
        else PyErr_NoMemory();
    }
    Py_XDECREF((PyObject *)self);
    return NULL;
}

static void reader_dealloc(PyObject *object) {
    ReaderObject *self = (ReaderObject *)object;
    board_reader_free(self->reader);
    PyBuffer_Release(&self->tile_of);
    free_object(object);
}

typedef struct {
    Span text;
    Py_ssize_t start;
    unsigned long long line;
    PyThreadState *thread; /* while the GIL is released */
} Where;

/* Getting the GIL back may take milliseconds, so it is kept where Python reads many of the lines.
 */
enum { LONG_READ = 4096 };

/* Leaves in `text` what is still to be read. No Python may be called from here until `end`. */
static BoardReader *begin(PyObject *object, Where *where) {
    ReaderObject *self = (ReaderObject *)object;
    BoardReader *reader = self->reader;
    if (where->start < 0 || (size_t)where->start > where->text.size)
        return refuse("start is outside"), NULL;
    where->text.bytes += where->start, where->text.size -= (size_t)where->start;
    const size_t most = where->text.size * sizeof(TileCode);
    Buffer *tiles = board_reader_column(reader, BOARD_TILES);
    if (!tiles->bytes) *tiles = new_buffer(most > self->last_taken ? most : self->last_taken);
    *board_reader_line(reader) = where->line;
    where->thread = self->last_read >= LONG_READ ? PyEval_SaveThread() : NULL;
    return reader;
}

static PyObject *end(PyObject *object, Where where, size_t read) {
    ReaderObject *self = (ReaderObject *)object;
    if (where.thread) PyEval_RestoreThread(where.thread);
    self->last_read = read;
    return Py_BuildValue("nK", where.start + (Py_ssize_t)read,
                         (unsigned long long)*board_reader_line(self->reader));
}

static PyObject *read_text(PyObject *object, PyObject *args) {
    Where where;
    int lines_only = 0;
    BoardReader *reader;
    if (!PyArg_ParseTuple(args, "O&nK|p", span_from, &where.text, &where.start, &where.line,
                          &lines_only) ||
        !(reader = begin(object, &where)))
        return NULL;
    return end(object, where, read_text_boards(reader, where.text, lines_only));
}

static PyObject *allow(PyObject *object, PyObject *args) {
    Size size;
    unsigned ways;
    if (!PyArg_ParseTuple(args, "O&I", size_from, &size, &ways)) return NULL;
    board_reader_allow(((ReaderObject *)object)->reader, size, ways);
    Py_RETURN_NONE;
}

static PyObject *read_table(PyObject *object, PyObject *args) {
    Where where;
    char delimiter;
    unsigned columns, board, id;
    int is_results;
    BoardReader *reader;
    if (!PyArg_ParseTuple(args, "O&nK(cIIIp)", span_from, &where.text, &where.start, &where.line,
                          &delimiter, &columns, &board, &id, &is_results))
        return NULL;
    if (!delimiter || !strchr(",;\t ", delimiter)) return refuse("that is no delimiter"), NULL;
    if (!(reader = begin(object, &where))) return NULL;
    const TableShape shape = {(uint8_t)delimiter, columns, board, id, is_results};
    return end(object, where, read_table_boards(reader, where.text, &shape));
}

static PyObject *read_json(PyObject *object, PyObject *args) {
    Where where;
    Span key;
    int in_array;
    BoardReader *reader;
    if (!PyArg_ParseTuple(args, "O&nKO&p", span_from, &where.text, &where.start, &where.line,
                          span_from, &key, &in_array) ||
        !(reader = begin(object, &where)))
        return NULL;
    return end(object, where, read_json_boards(reader, where.text, key, in_array));
}

static PyObject *take(PyObject *object, PyObject *Py_UNUSED(args)) {
    Buffer columns[BOARD_COLUMNS];
    ReaderObject *self = (ReaderObject *)object;
    board_reader_take(self->reader, columns);
    self->last_taken = columns[BOARD_TILES].size;
    return give_columns(columns, "IiIqiBB");
}

static Py_ssize_t weight(PyObject *object) {
    BoardReader *reader = ((ReaderObject *)object)->reader;
    return (Py_ssize_t)(board_reader_column(reader, BOARD_TILES)->size / sizeof(TileCode) +
                        board_reader_column(reader, ID_TEXT)->size);
}

static PyMethodDef methods[] = {
    {"allow", allow, METH_VARARGS, NULL},
    {"read_json", read_json, METH_VARARGS, NULL},
    {"read_table", read_table, METH_VARARGS, NULL},
    {"read_text", read_text, METH_VARARGS, NULL},
    {"take", take, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot slots[] = {{Py_tp_new, reader_new},
                              {Py_tp_dealloc, reader_dealloc},
                              {Py_tp_methods, methods},
                              {Py_sq_length, weight},
                              {0, NULL}};
PyType_Spec board_reader_spec = {"boggle.native._native.BoardReader", sizeof(ReaderObject), 0,
                                 Py_TPFLAGS_DEFAULT, slots};
