"""The public functions that join the computer to the games and their files."""
