"""The solver that users hold, and its results."""
