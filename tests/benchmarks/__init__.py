"""Measurements of the workbench. Run one with `make bench BENCH=NAME`; see docs/benchmarks.md."""
