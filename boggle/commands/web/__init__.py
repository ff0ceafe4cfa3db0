"""`web`: puzzles as one page to play in a browser."""
