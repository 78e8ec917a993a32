"""Help for a player who can't read. It watches the screen, and never changes it."""
