"""Boards that meet an editor's wishes, and sheets to print them on."""
