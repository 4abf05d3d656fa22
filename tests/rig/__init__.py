"""A real, offline Hermes in a throwaway folder. The tests, the demo and the benchmarks share it."""
