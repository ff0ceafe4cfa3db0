"""The engine for OpenCL devices. Only this folder knows pyopencl, which is an optional extra."""
