"""Boards as pictures, for paper and for notebooks."""
