"""Playing bots against each other."""
