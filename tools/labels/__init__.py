"""Makes data/labels from public word data. docs/word-data.md gives the method."""
