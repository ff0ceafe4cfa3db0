"""A file for each form that is read or written."""
