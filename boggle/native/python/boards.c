/* Boards to text, and columns to lists. */
#include "binding.h"

enum { MANY_BOARDS = 256 }; /* worth releasing the GIL for */

static PyObject *board_texts(PyObject *Py_UNUSED(module), PyObject *batch) {
    Borrowed borrowed;
    borrowed.count = 0;
    Boards boards;
    Buffer out[2] = {{0}};
    if (borrow_boards(&borrowed, batch, &boards)) {
        out[1] = new_buffer((size_t)(boards.starts[boards.count] - boards.starts[0]) * 5 / 4);
        PyThreadState *thread = boards.count >= MANY_BOARDS ? PyEval_SaveThread() : NULL;
        write_boards(&boards, out, out + 1);
        if (thread) PyEval_RestoreThread(thread);
    }
    give_back(&borrowed);
    return give_columns(out, "iB");
}

static PyObject *cut_up(PyObject *args, size_t item_size, bool decodes) {
    PyObject *start_column, *item_column, *list = NULL;
    if (!PyArg_ParseTuple(args, "OO", &start_column, &item_column)) return NULL;
    Borrowed borrowed;
    borrowed.count = 0;
    const void *start_items, *items;
    size_t count = 0, size;
    if (borrow(&borrowed, start_column, sizeof(Start), &start_items, &count) &&
        borrow(&borrowed, item_column, item_size, &items, &size) &&
        check_starts(start_items, count, size))
        list = PyList_New((Py_ssize_t)count - 1);
    for (size_t i = 0; list && i + 1 < count; i++) {
        const Start *starts = start_items;
        const char *bytes = (const char *)items + (size_t)starts[i] * item_size;
        const Py_ssize_t length = (starts[i + 1] - starts[i]) * (Py_ssize_t)item_size;
        PyObject *item = decodes ? PyUnicode_DecodeUTF8(bytes, length, "replace")
                                 : PyBytes_FromStringAndSize(bytes, length);
        if (!item || PyList_SetItem(list, (Py_ssize_t)i, item) < 0) Py_CLEAR(list);
    }
    give_back(&borrowed);
    return list;
}

static PyObject *split_text(PyObject *Py_UNUSED(module), PyObject *args) {
    return cut_up(args, 1, true);
}

static PyObject *split_words(PyObject *Py_UNUSED(module), PyObject *args) {
    return cut_up(args, sizeof(uint32_t), false);
}

PyMethodDef board_functions[] = {
    {"board_texts", board_texts, METH_O, NULL},
    {"split_text", split_text, METH_VARARGS, NULL},
    {"split_words", split_words, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
