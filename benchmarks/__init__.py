"""Times softsim beside its peers: `python -m benchmarks`."""
