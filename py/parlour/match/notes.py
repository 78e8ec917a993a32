"""The notes that a match keeps about itself: its hints, and the score of the matches before it.

A player's hints and wins are named by their colour, which stays theirs as the seats rotate.
"""

HINTS = "hints"
"""0 if the match is played with no hints."""
REVIEWED = "reviewed"
"""1 once a match with no hints has been studied, after which it stays over."""
SERIES = "series"
"""How many wins take the series."""
EARLIER = "earlier"
"""How many matches the running score covers, before this one."""


def hinted(colour: str) -> str:
    """Name the note that is 1 if that player has had a hint."""
    return f"hinted.{colour}"


def since(seat: int) -> str:
    """Name the note of how many actions there were when a person took over from the computer."""
    return f"since{seat}"


def won(colour: str) -> str:
    """Name the note that counts that player's wins before this match."""
    return f"won.{colour}"
