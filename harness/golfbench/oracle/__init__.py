"""Uses the input of golf shrink to answer far more inputs than the cases, and hunts among them."""
