"""What a lesson, a puzzle and a daily deal are."""
