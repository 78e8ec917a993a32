"""Chabyrinthe on a screen: drawing, controls, movement and words."""
