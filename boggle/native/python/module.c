#include "binding.h"

PyObject *table_type, *column_type, *solver_type;

int size_from(PyObject *pair, void *to) {
    Size *size = to;
    if (!PyArg_ParseTuple(pair, "II", &size->rows, &size->columns)) return 0;
    return (size->rows <= MAX_SIDE && size->columns <= MAX_SIDE) ||
           refuse("no board has that size");
}

int span_from(PyObject *bytes, void *to) {
    char *start;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(bytes, &start, &size) < 0) return 0;
    *(Span *)to = span_of(start, size);
    return 1;
}

static PyObject *list_kernels(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
    PyObject *names = PyList_New(0);
    for (size_t i = 0; names && kernel_name(i); i++) {
        PyObject *name = PyUnicode_FromString(kernel_name(i));
        if (!name || PyList_Append(names, name) < 0) Py_CLEAR(names);
        Py_XDECREF(name);
    }
    return names;
}

static PyMethodDef functions[] = {{"kernels", list_kernels, METH_NOARGS, NULL},
                                  {NULL, NULL, 0, NULL}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "boggle.native._native",
                                 .m_size = -1, .m_methods = functions};

/* Returns the type, which the module keeps; or NULL. */
static PyObject *add_type(PyObject *module, PyType_Spec *spec) {
    PyObject *type = PyType_FromSpec(spec);
    if (type && PyModule_AddType(module, (PyTypeObject *)type) < 0) Py_CLEAR(type);
    return type;
}

PyMODINIT_FUNC PyInit__native(void) {
    PyMethodDef *const more[] = {board_functions, counting_functions, dice_functions,
                                 row_functions, table_functions};
    PyObject *module = PyModule_Create(&definition);
    bool added = module && (table_type = add_type(module, &table_spec)) &&
                 (column_type = add_type(module, &column_spec)) &&
                 (solver_type = add_type(module, &solver_spec)) && add_type(module, &prover_spec) &&
                 add_type(module, &word_index_spec) && add_type(module, &board_reader_spec);
    for (size_t i = 0; added && i < sizeof more / sizeof *more; i++)
        added = PyModule_AddFunctions(module, more[i]) == 0;
    if (!added) Py_CLEAR(module);
    return module;
}
