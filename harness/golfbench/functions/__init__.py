"""Function answers: their signatures, their cases, their drivers, and their results."""
