"""What every benchmark uses: workloads, a stopwatch and the yardstick."""
