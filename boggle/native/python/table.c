/* The walk table, and the columns that say what is known of each of its words. */
#include "binding.h"

static PyObject *py_table_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    TableObject *self = (TableObject *)PyType_GenericAlloc(type, 0);
    Span letters;
    int complete;
    if (self && PyArg_ParseTuple(args, "y*y*O&p", &self->nodes, &self->text, span_from, &letters,
                                 &complete)) {
        const char *fault;
        self->table = table_new(span_of(self->nodes.buf, self->nodes.len),
                                span_of(self->text.buf, self->text.len), letters, complete, &fault);
        if (self->table) return (PyObject *)self;
        raise_fault(fault);
    }
    Py_XDECREF((PyObject *)self);
    return NULL;
}

static void table_dealloc(PyObject *object) {
    TableObject *self = (TableObject *)object;
    const uint32_t slots = self->strings ? table_slots(self->table) : 0;
    for (uint32_t slot = 0; slot < slots; slot++) Py_XDECREF(self->strings[slot]);
    free(self->strings);
    table_free(self->table);
    PyBuffer_Release(&self->nodes), PyBuffer_Release(&self->text);
    free_object(object);
}

static bool borrow_words(Borrowed *borrowed, const Table *table, PyObject *column,
                         const uint32_t **words, size_t *count) {
    const void *items;
    if (!borrow(borrowed, column, sizeof **words, &items, count)) return false;
    *words = items;
    return words_are_sound(table, *words, *count) || refuse("there is no such word");
}

static PyObject *string_of(TableObject *self, uint32_t slot) {
    if (!self->strings[slot]) {
        const Span word = table_spell(self->table, slot);
        self->strings[slot] =
            PyUnicode_DecodeUTF8((const char *)word.bytes, (Py_ssize_t)word.size, "replace");
    }
    Py_XINCREF(self->strings[slot]);
    return self->strings[slot];
}

PyObject *list_words(PyObject *table, const uint32_t *words, size_t count) {
    TableObject *self = (TableObject *)table;
    if (!self->strings &&
        !(self->strings = calloc(table_slots(self->table), sizeof *self->strings)))
        return PyErr_NoMemory();
    for (size_t i = 0; i < count; i++) __builtin_prefetch(self->strings[words[i]], 1);
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *string = string_of(self, words[i]);
        if (!string || PyList_SetItem(list, (Py_ssize_t)i, string) < 0) Py_CLEAR(list);
    }
    return list;
}

static PyObject *spell_words(PyObject *object, PyObject *column) {
    Borrowed borrowed;
    borrowed.count = 0;
    const uint32_t *words;
    size_t count;
    PyObject *list = borrow_words(&borrowed, ((TableObject *)object)->table, column, &words, &count)
                         ? list_words(object, words, count)
                         : NULL;
    give_back(&borrowed);
    return list;
}

static PyObject *table_texts(PyObject *object, PyObject *column) {
    const Table *table = ((TableObject *)object)->table;
    Borrowed borrowed = {.count = 0};
    const uint32_t *words;
    size_t count;
    Buffer out[2] = {{0}};
    if (borrow_words(&borrowed, table, column, &words, &count)) {
        Py_BEGIN_ALLOW_THREADS
        table_spell_all(table, words, count, out, out + 1);
        Py_END_ALLOW_THREADS
    }
    give_back(&borrowed);
    return give_columns(out, "iB");
}

int scoring_from(PyObject *object, void *address) {
    Scoring *scoring = address;
    Span by_length, factor, letters;
    long long qu;
    if (!PyArg_ParseTuple(object, "O&O&O&L", span_from, &by_length, span_from, &factor, span_from,
                          &letters, &qu))
        return false;
    if (by_length.size != sizeof scoring->by_length || factor.size != sizeof scoring->factor)
        return refuse("impossible rules");
    *scoring =
        (Scoring){{0}, {0}, (const void *)letters.bytes, letters.size / sizeof(LetterValue), qu};
    memcpy(scoring->by_length, by_length.bytes, by_length.size);
    memcpy(scoring->factor, factor.bytes, factor.size);
    return true;
}

static PyObject *table_points(PyObject *object, PyObject *args) {
    const Table *table = ((TableObject *)object)->table;
    Scoring scoring;
    if (!scoring_from(args, &scoring)) return NULL;
    const size_t size = table_slots(table) * sizeof(uint32_t);
    Buffer points = {calloc(size, 1), size, size, false};
    if (!points.bytes) return PyErr_NoMemory();
    table_score_all(table, &scoring, (void *)points.bytes);
    return give_columns(&points, "I");
}

static PyObject *table_numbers(PyObject *object, PyObject *Py_UNUSED(nothing)) {
    const Table *table = ((TableObject *)object)->table;
    Buffer numbers = {0};
    table_list_words(table, &numbers);
    return give_columns(&numbers, "I");
}

static PyObject *mark_words(PyObject *object, PyObject *args) {
    const Table *table = ((TableObject *)object)->table;
    Py_buffer column;
    Span words;
    uint8_t value;
    if (!PyArg_ParseTuple(args, "w*O&b", &column, span_from, &words, &value)) return NULL;
    const bool fits =
        (size_t)column.len == table_slots(table) || refuse("a column of another size");
    if (fits) table_mark(table, words, value, column.buf);
    PyBuffer_Release(&column);
    return fits ? Py_NewRef(Py_None) : NULL;
}

static PyObject *build_table(PyObject *Py_UNUSED(module), PyObject *lines) {
    Span words;
    if (!span_from(lines, &words)) return NULL;
    NewTable table;
    const char *fault;
    bool built;
    Py_BEGIN_ALLOW_THREADS
    built = table_build(words, &table, &fault);
    Py_END_ALLOW_THREADS
    if (!built) return raise_fault(fault), NULL;
    Buffer columns[] = {table.nodes, table.text, table.letters};
    return Py_BuildValue("NO", give_columns(columns, "BBI"), table.complete ? Py_True : Py_False);
}

PyMethodDef table_functions[] = {{"build_table", build_table, METH_O, NULL}, {NULL, NULL, 0, NULL}};

static PyMethodDef methods[] = {
    {"mark", mark_words, METH_VARARGS, NULL},     {"numbers", table_numbers, METH_NOARGS, NULL},
    {"points", table_points, METH_VARARGS, NULL}, {"spell", spell_words, METH_O, NULL},
    {"texts", table_texts, METH_O, NULL},         {NULL, NULL, 0, NULL},
};

static PyType_Slot slots[] = {
    {Py_tp_new, py_table_new}, {Py_tp_dealloc, table_dealloc}, {Py_tp_methods, methods}, {0, NULL}};
PyType_Spec table_spec = {"boggle.native._native.Table", sizeof(TableObject), 0, Py_TPFLAGS_DEFAULT,
                          slots};
