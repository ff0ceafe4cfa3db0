"""The benchmarks that stand alone. Each is a program, and most have a `make bench-` target."""
