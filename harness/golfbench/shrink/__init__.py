"""Searches for a shorter program: the engine proposes, a batch discards, and the judge decides."""
