"""A workbench for C++ code golf. `golfbench.puzzle` is the only public module."""

__version__ = "1.0.0"
