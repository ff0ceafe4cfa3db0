"""A reader for each form of word list. `choose` decides the form, once, from the start."""
