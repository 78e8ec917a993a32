"""Getting Python, its code and its languages into the page."""
