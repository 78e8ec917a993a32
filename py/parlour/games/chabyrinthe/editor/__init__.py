"""Setting up a Chabyrinthe position by hand."""
