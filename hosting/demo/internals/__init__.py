"""Every use of what SimCord keeps private, for the demo, the tests and the benchmarks alike.

SimCord is pinned to one version. Moving the pin means reading this package, and nothing else.
"""
