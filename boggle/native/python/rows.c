/* Results to text and from text. */
#include "binding.h"

#include "../lib/formats/read_results.h"
#include "../lib/formats/write_rows.h"

/* The size of an item in each column of each kind of field. */
static const size_t ITEM_SIZES[KINDS][MAX_FIELD_COLUMNS] = {
    [COUNTING] = {8},
    [NUMBERS] = {8},
    [TIMES] = {8},
    [TEXTS] = {4, 1},
    [IDS] = {4, 1, 1},
    [WORD_LISTS] = {4, 4},
    [PATH_LISTS] = {4, 4, 4, 2},
};

/* Word numbers are taken as an engine gave them. Adds what the field is likely to take as text. */
static bool read_field(Borrowed *borrowed, PyObject *given, size_t rows, Field *field,
                       size_t *expected) {
    Span lead;
    unsigned kind;
    PyObject *columns;
    size_t count[MAX_FIELD_COLUMNS] = {0};
    if (!PyArg_ParseTuple(given, "O&IO!", span_from, &lead, &kind, &PyTuple_Type, &columns))
        return false;
    if (lead.size > MAX_LEAD || kind >= KINDS || (!lead.size && kind == WORD_LISTS))
        return refuse("an impossible field");
    memcpy(field->lead, lead.bytes, field->lead_size = lead.size);
    field->kind = kind;
    for (Py_ssize_t i = 0; i < MAX_FIELD_COLUMNS && ITEM_SIZES[kind][i]; i++)
        if (!borrow(borrowed, PyTuple_GetItem(columns, i), ITEM_SIZES[kind][i], field->column + i,
                    count + i))
            return false;
    field->items = count[1];
    *expected += rows * (lead.size + 8);
    if (kind < TEXTS) return count[0] == (kind == COUNTING ? 1 : rows) || refuse("a short column");
    if (count[0] != rows + 1 || (kind == IDS && count[2] != rows) ||
        (kind == PATH_LISTS && count[2] != count[1] + 1))
        return refuse("a short column");
    *expected += count[1] * (kind == PATH_LISTS ? 36 : kind == WORD_LISTS ? 8 : 1);
    return check_starts(field->column[0], count[0], count[1]) &&
           (kind != PATH_LISTS || check_starts(field->column[2], count[2], count[3]));
}

static PyObject *write_text(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *table, *fields;
    Py_ssize_t count;
    Rows rows = {0};
    int csv;
    if (!PyArg_ParseTuple(args, "O!O!nO&p", table_type, &table, &PyList_Type, &fields, &count,
                          span_from, &rows.ending, &csv))
        return NULL;
    rows.rows = (size_t)count, rows.fields = (size_t)PyList_Size(fields), rows.csv = csv;
    Borrowed borrowed = {.count = 0};
    Buffer text = {0};
    size_t expected = 0;
    bool sound = (count >= 0 && rows.fields <= MAX_FIELDS) || refuse("impossible rows");
    for (size_t i = 0; sound && i < rows.fields; i++)
        sound = read_field(&borrowed, PyList_GetItem(fields, (Py_ssize_t)i), rows.rows,
                           rows.field + i, &expected);
    if (sound) {
        text = new_buffer(expected);
        Py_BEGIN_ALLOW_THREADS
        write_rows(&rows, &((TableObject *)table)->table, &text);
        Py_END_ALLOW_THREADS
    }
    give_back(&borrowed);
    return give_columns(&text, "B");
}

PyMethodDef row_functions[] = {{"write_rows", write_text, METH_VARARGS, NULL},
                               {NULL, NULL, 0, NULL}};

typedef struct {
    PyObject_HEAD
    WordIndex index;
} WordIndexObject;

static PyObject *index_new(PyTypeObject *type, PyObject *Py_UNUSED(args),
                           PyObject *Py_UNUSED(keywords)) {
    WordIndexObject *self = (WordIndexObject *)PyType_GenericAlloc(type, 0);
    if (!self || word_index_open(&self->index)) return (PyObject *)self;
    Py_DECREF(self);
    return PyErr_NoMemory();
}

static void index_dealloc(PyObject *object) {
    word_index_close(&((WordIndexObject *)object)->index);
    free_object(object);
}

static PyObject *index_read(PyObject *object, PyObject *args) {
    Span text, roles;
    char delimiter;
    if (!PyArg_ParseTuple(args, "O&O&c", span_from, &text, span_from, &roles, &delimiter))
        return NULL;
    if ((text.size && text.bytes[text.size - 1] != '\n') || delimiter == '\n')
        return refuse("the last line has no end"), NULL;
    Records records = {.column[READ_WORDS] = new_buffer(text.size)};
    Py_BEGIN_ALLOW_THREADS
    read_results(text, roles, (uint8_t)delimiter, &((WordIndexObject *)object)->index, &records);
    Py_END_ALLOW_THREADS
    return Py_BuildValue("Nnn", give_columns(records.column, "qqqiBIq"), (Py_ssize_t)records.lines,
                         (Py_ssize_t)records.with_words);
}

static PyObject *index_texts(PyObject *object, PyObject *Py_UNUSED(args)) {
    const WordIndex *index = &((WordIndexObject *)object)->index;
    Buffer out[2] = {{0}};
    buffer_add(out, index->starts.bytes, index->starts.size);
    buffer_add(out + 1, index->text.bytes, index->text.size);
    return give_columns(out, "iB");
}

static Py_ssize_t index_length(PyObject *object) {
    return ((WordIndexObject *)object)->index.count;
}

static PyMethodDef methods[] = {
    {"read_results", index_read, METH_VARARGS, NULL},
    {"texts", index_texts, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot slots[] = {{Py_tp_new, index_new},
                              {Py_tp_dealloc, index_dealloc},
                              {Py_tp_methods, methods},
                              {Py_sq_length, index_length},
                              {0, NULL}};
PyType_Spec word_index_spec = {"boggle.native._native.WordIndex", sizeof(WordIndexObject), 0,
                               Py_TPFLAGS_DEFAULT, slots};
