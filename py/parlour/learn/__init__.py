"""What a lesson and a puzzle are."""
