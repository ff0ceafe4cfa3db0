"""The library's side of each command, under the command's name, and what they share."""
