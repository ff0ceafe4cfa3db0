"""Finding the words: the solver that users hold, its kernels, and the reference."""
