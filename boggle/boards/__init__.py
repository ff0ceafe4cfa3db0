"""Where boards come from, besides files: the dice, and arrays."""
