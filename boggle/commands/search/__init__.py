"""`search` and `make-dice`: the best board, and good dice, found by trial."""
