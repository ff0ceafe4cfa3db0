"""`check`: scores the players' lists of a game with real dice."""
