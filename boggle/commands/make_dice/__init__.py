"""`make-dice`: designs dice for a word list."""
