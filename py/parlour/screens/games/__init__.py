"""My games, the bin, results and honours, and opening a link."""
