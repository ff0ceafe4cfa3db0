"""The hunt for the best board."""
