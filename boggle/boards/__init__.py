"""Where boards come from: the grammar of every form, and the dice."""
