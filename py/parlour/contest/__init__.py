"""Bots against each other: `parlour.arena`. None of this runs in the page."""
