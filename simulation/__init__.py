"""What the tests and the benchmarks share: a fake Discord, its players, and seeded games."""
