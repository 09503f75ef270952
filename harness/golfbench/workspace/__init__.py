"""What a user stores: where things are, a puzzle with its cases and hooks, and its solutions."""

DEFAULT_SEED = 1
"""The seed of the generated cases, unless --seed gives another."""
