"""What studying does to a match with no hints."""

from contextlib import suppress

from parlour.match import Match
from parlour.storage.shelf import NotSaved, Shelf


def begin_review(shelf: Shelf, match: Match) -> None:
    """Refuse while it is in play, and see that no undo reopens it afterwards."""
    match.review()
    if not match.hints:
        with suppress(NotSaved):
            shelf.save(match, playing=False)
