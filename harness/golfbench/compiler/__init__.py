"""Turns source into binaries: toolchains, builds, drivers, and the client of the engine."""
