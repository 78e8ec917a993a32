"""Chabyrinthe's computer players."""
