"""Table Gype's lessons, puzzles and coach."""
