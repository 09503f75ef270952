"""Reads cases that come from challenge sites."""
