"""The notes that a match keeps about itself: help, who moved, and the score of earlier matches.

A player's notes are named by their colour, which stays theirs as the seats rotate.
"""

PAR = "par"
"""How many turns the computer took on the same deal."""
BRANCHED = "branched"
"""1 if it branched from another. Unlike `inherited`, this outlasts an undo and travels by link."""
SEVERAL = -1
"""The value of `moved` once more than one player has moved for a seat."""
HINTS = "hints"
"""0 if the match is played with no hints."""
REVIEWED = "reviewed"
"""1 once a match that is over has been studied."""
SERIES = "series"
"""How many wins take the series."""
EARLIER = "earlier"
"""How many matches the running score covers, before this one."""


def hinted(colour: str) -> str:
    """Name the note that is 1 if that player has had a hint."""
    return f"hinted.{colour}"


def helped(colour: str) -> str:
    """Name the note that is 1 if that player studied the match or its deal before the end."""
    return f"helped.{colour}"


def moved(colour: str) -> str:
    """Name the note of who has moved for a seat: their `Seat.force`, or `SEVERAL`.

    It is left out for as long as the moves are plainly those of whoever has the seat.
    """
    return f"moved.{colour}"


def since(seat: int) -> str:
    """Name the note of how many actions there were when a person took over from the computer."""
    return f"since{seat}"


def won(colour: str) -> str:
    """Name the note that counts that player's wins before this match."""
    return f"won.{colour}"
