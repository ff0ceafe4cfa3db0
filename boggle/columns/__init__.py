"""Boards and results in bulk, as plain buffers that C, numpy and Arrow all view as they are."""
