"""What every benchmark uses: boards, roads, a stopwatch and the yardstick."""
