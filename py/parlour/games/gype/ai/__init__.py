"""Table Gype's computer players."""
