"""Writing results, and reading them back for a report."""
