"""Turns results into text. Nothing here decides a verdict."""
