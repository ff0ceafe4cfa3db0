#include "binding.h"

#include "../formats/one_line_boards.h"

PyObject *table_type;

int size_from(PyObject *pair, void *to) {
    Size *size = to;
    if (!PyArg_ParseTuple(pair, "II", &size->rows, &size->columns)) return 0;
    if (size->rows <= MAX_SIDE && size->columns <= MAX_SIDE) return 1;
    PyErr_SetString(PyExc_ValueError, "no board has that size");
    return 0;
}

int span_from(PyObject *bytes, void *to) {
    char *start;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(bytes, &start, &size) < 0) return 0;
    *(Span *)to = span_of(start, size);
    return 1;
}

static PyObject *table_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    Py_buffer nodes, text, letters;
    int complete;
    if (!PyArg_ParseTuple(args, "y*y*y*p", &nodes, &text, &letters, &complete)) return NULL;
    TableObject *self = (TableObject *)PyType_GenericAlloc(type, 0);
    if (!self) {
        PyBuffer_Release(&nodes), PyBuffer_Release(&text), PyBuffer_Release(&letters);
        return NULL;
    }
    self->nodes = nodes, self->text = text, self->letters = letters;
    const char *fault =
        table_open(&self->table, span_of(nodes.buf, nodes.len), span_of(text.buf, text.len),
                   span_of(letters.buf, letters.len), complete);
    if (!fault) return (PyObject *)self;
    Py_DECREF(self);
    PyErr_SetString(PyExc_ValueError, fault);
    return NULL;
}

static void table_dealloc(PyObject *object) {
    TableObject *self = (TableObject *)object;
    PyBuffer_Release(&self->nodes), PyBuffer_Release(&self->text), PyBuffer_Release(&self->letters);
    free_object(object);
}

static PyType_Slot table_slots[] = {
    {Py_tp_new, table_new}, {Py_tp_dealloc, table_dealloc}, {0, NULL}};
PyType_Spec table_spec = {"boggle.native._native.Table", sizeof(TableObject), 0, Py_TPFLAGS_DEFAULT,
                          table_slots};

static PyObject *list_kernels(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
    PyObject *names = PyList_New(0);
    for (const Kernel *kernel = KERNELS; names && kernel->name; kernel++) {
        if (!kernel->runs_here()) continue;
        PyObject *name = PyUnicode_FromString(kernel->name);
        if (!name || PyList_Append(names, name) < 0) Py_CLEAR(names);
        Py_XDECREF(name);
    }
    return names;
}

static PyObject *read_plain(PyObject *Py_UNUSED(module), PyObject *args) {
    Span text;
    Py_ssize_t start;
    Size size;
    if (!PyArg_ParseTuple(args, "O&nO&", span_from, &text, &start, size_from, &size)) return NULL;
    if (start < 0 || (size_t)start > text.size)
        return PyErr_Format(PyExc_IndexError, "start is outside");
    text = (Span){text.bytes + start, text.size - (size_t)start};
    uint8_t *out = malloc(2 * text.size + 1);
    if (!out) return PyErr_NoMemory();
    PlainRun run = plain_run(text, size, out);
    PyObject *result = Py_BuildValue("y#nn", out, (Py_ssize_t)run.written, (Py_ssize_t)run.boards,
                                     start + (Py_ssize_t)run.read);
    free(out);
    return result;
}

static PyMethodDef functions[] = {
    {"count_values", count_values, METH_VARARGS, NULL},
    {"kernels", list_kernels, METH_NOARGS, NULL},
    {"read_plain", read_plain, METH_VARARGS, NULL},
    {"roll", roll_boards, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "boggle.native._native",
                                 .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void) {
    PyObject *module = PyModule_Create(&definition);
    table_type = module ? PyType_FromSpec(&table_spec) : NULL;
    PyObject *engine_type = table_type ? PyType_FromSpec(&engine_spec) : NULL;
    if (!engine_type || PyModule_AddObjectRef(module, "Table", table_type) < 0 ||
        PyModule_AddObjectRef(module, "Engine", engine_type) < 0)
        Py_CLEAR(module);
    Py_XDECREF(engine_type);
    return module;
}
