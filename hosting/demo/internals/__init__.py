"""The demo's use of what SimCord keeps private. That of tests and benchmarks is in `simulation/`.

SimCord is pinned to one version. Moving the pin means reading those two packages, and no other.
"""
