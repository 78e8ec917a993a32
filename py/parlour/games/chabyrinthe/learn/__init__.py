"""Chabyrinthe's lessons, puzzles and coach."""
