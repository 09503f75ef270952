"""Searches for a shorter program: the engine proposes, a batch rejects, and the judge decides."""
