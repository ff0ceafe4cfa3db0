"""Many boards: read or rolled, cut into chunks, solved on threads, and written in order."""
