"""Takes a solution to its verdict. `judge.Judge` is the only way there."""
