"""Installed as boggle.data: the word list that ships with the package."""
