"""Lessons, puzzles and the daily deal."""
