"""A state as a picture that needs no page."""
