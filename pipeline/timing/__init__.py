"""What every benchmark uses: boards, workloads, a stopwatch and the yardstick."""
