"""Many boards: cut into chunks, solved in order on threads, written as JSON lines."""
