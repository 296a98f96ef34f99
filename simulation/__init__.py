"""What the tests and the benchmarks share: a Discord on loopback, and players for it."""
