"""`roll`: boards that meet constraints, or that hold given words."""
