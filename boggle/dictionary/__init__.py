"""Word lists in, one memory-mapped artifact out."""
