"""Setting up a Table Gype position by hand."""
