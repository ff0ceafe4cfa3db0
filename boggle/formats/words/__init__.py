"""Readers of word lists. docs/dictionaries.md has their rules."""
