"""Files as users save them, and writing that loses nothing."""
