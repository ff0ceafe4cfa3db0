"""For working on the project: benchmarks, pictures and set-up. Not installed."""
