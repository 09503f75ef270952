"""The search for the shortest formula that gives a table."""
