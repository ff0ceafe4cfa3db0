"""`sheets`: puzzles and their answers, laid out on pages."""
