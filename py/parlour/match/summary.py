"""What a list shows of a match, known without replaying it."""

from typing import NamedTuple

from parlour.game import State
from parlour.match.marks import Marks
from parlour.match.seat import Seat


class Summary(NamedTuple):
    """`parlour.record` makes one from a game file, or from an open match."""

    id: str
    seats: tuple[Seat, ...]
    updated: str
    finished_early: bool
    state: State
    name: str = ""
    relaxed: bool = False
    """Whether it is no fair record: chance was taken back, or it didn't begin at the beginning."""
    tallies: tuple[tuple[tuple[str, int], ...], ...] = ()
    """For each seat, how often each chance action counted for it. Empty if not stored."""
    from_position: bool = False
    inherited: int = 0
    marks: Marks = Marks()

    @property
    def over(self) -> bool:
        """Whether the game has ended, or was finished early."""
        return self.finished_early or self.state.to_move is None
