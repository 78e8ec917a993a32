"""What a device keeps: games, settings and progress."""
