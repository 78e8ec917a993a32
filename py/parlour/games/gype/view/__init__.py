"""Table Gype on a screen: drawing, controls, movement and words."""
