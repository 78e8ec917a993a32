"""What a game provides to programs that learn: its actions and its states as numbers."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

OPEN = "?"
"""In an action that takes several choices, each part that is still to be chosen."""


class Planes(NamedTuple):
    """A stack of square planes, with values from 0 to 1."""

    width: int
    drawn: int
    """How many planes show the board."""
    marks: Mapping[tuple[int, int, int], float]
    """What isn't 0 on them, by row, column and plane."""
    facts: list[float]
    """Each fills one more plane."""


class Encoding(Protocol):
    """Sizes depend only on the options. `begun` is the action so far, if it has `OPEN` parts."""

    def count(self, state: Any) -> int:
        """How many action numbers there are."""

    def choices(self, state: Any, begun: str) -> Mapping[int, str]:
        """Give each legal number its action. A player must be to move."""

    def planes(self, state: Any, seat: int, begun: str) -> Planes:
        """Show the state as that seat sees it."""


def seats_from(seat: int, players: int) -> list[int]:
    """List the seats in order of play, beginning with that one."""
    return [(seat + n) % players for n in range(players)]
