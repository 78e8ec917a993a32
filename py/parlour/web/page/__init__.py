"""The document: drawing it, animating it, and its history."""
