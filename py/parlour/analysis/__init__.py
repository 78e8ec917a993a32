"""What a verdict on a turn is."""
