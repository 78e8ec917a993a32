"""Chabyrinthe: turn and slide rooftop gutters to lead stray cats home."""
