"""What a screen may ask the computer, and its answers."""
