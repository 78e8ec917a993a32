"""Challenges: making one, taking it up, and its table of results."""
