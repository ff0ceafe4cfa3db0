/* Results to text and from text. */
#include "binding.h"

static bool read_field(Borrowed *borrowed, PyObject *given, Field *field) {
    Span lead;
    unsigned kind;
    PyObject *columns;
    if (!PyArg_ParseTuple(given, "O&IO!", span_from, &lead, &kind, &PyTuple_Type, &columns))
        return false;
    if (lead.size > MAX_LEAD || kind >= KINDS) return refuse("an impossible field");
    memcpy(field->lead, lead.bytes, field->lead_size = lead.size);
    field->kind = kind;
    for (Py_ssize_t i = 0; i < MAX_FIELD_COLUMNS && FIELD_ITEM_SIZES[kind][i]; i++)
        if (!borrow(borrowed, PyTuple_GetItem(columns, i), FIELD_ITEM_SIZES[kind][i],
                    field->column + i, field->items + i))
            return false;
    return true;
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
    bool sound = (count >= 0 && rows.fields <= MAX_FIELDS) || refuse("impossible rows");
    for (size_t i = 0; sound && i < rows.fields; i++)
        sound = read_field(&borrowed, PyList_GetItem(fields, (Py_ssize_t)i), rows.field + i);
    if (sound &&
        (rows_are_sound(&rows) || refuse("a short column, or its starts lie outside it"))) {
        text = new_buffer(rows_likely_size(&rows));
        Py_BEGIN_ALLOW_THREADS
        write_rows(&rows, ((TableObject *)table)->table, &text);
        Py_END_ALLOW_THREADS
    }
    give_back(&borrowed);
    return give_columns(&text, "B");
}

PyMethodDef row_functions[] = {{"write_rows", write_text, METH_VARARGS, NULL},
                               {NULL, NULL, 0, NULL}};

typedef struct {
    PyObject_HEAD
    WordIndex *index;
} WordIndexObject;

static PyObject *index_new(PyTypeObject *type, PyObject *Py_UNUSED(args),
                           PyObject *Py_UNUSED(keywords)) {
    WordIndexObject *self = (WordIndexObject *)PyType_GenericAlloc(type, 0);
    if (!self || (self->index = word_index_new())) return (PyObject *)self;
    Py_DECREF(self);
    return PyErr_NoMemory();
}

static void index_dealloc(PyObject *object) {
    word_index_free(((WordIndexObject *)object)->index);
    free_object(object);
}

static PyObject *index_read(PyObject *object, PyObject *args) {
    Span text, roles;
    char delimiter;
    if (!PyArg_ParseTuple(args, "O&O&c", span_from, &text, span_from, &roles, &delimiter))
        return NULL;
    if ((text.size && text.bytes[text.size - 1] != '\n') || delimiter == '\n')
        return refuse("the last line has no end"), NULL;
    ResultsRead records = {.column[READ_WORDS] = new_buffer(text.size)};
    Py_BEGIN_ALLOW_THREADS
    read_results(text, roles, (uint8_t)delimiter, ((WordIndexObject *)object)->index, &records);
    Py_END_ALLOW_THREADS
    return Py_BuildValue("Nnn", give_columns(records.column, "qqqiBIq"), (Py_ssize_t)records.lines,
                         (Py_ssize_t)records.with_words);
}

static PyObject *index_texts(PyObject *object, PyObject *Py_UNUSED(args)) {
    Buffer out[2] = {{0}};
    word_index_spell_all(((WordIndexObject *)object)->index, out, out + 1);
    return give_columns(out, "iB");
}

static Py_ssize_t index_length(PyObject *object) {
    return word_index_count(((WordIndexObject *)object)->index);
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
