"""One round against the solver: its rules, its screen, and the rounds that are kept."""
