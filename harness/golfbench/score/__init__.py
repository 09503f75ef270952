"""Takes a judged solution to its result: the counts, their proof, and the history."""
