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
    elsewhere: tuple[int, ...] = ()
    """The seats that are played on another device."""
    unsent: bool = False
    """Whether it is played by link, and has actions that no link has held."""

    @property
    def over(self) -> bool:
        """Whether the game has ended, or was finished early."""
        return self.finished_early or self.state.to_move is None

    @property
    def my_move(self) -> bool:
        """Whether it is played by link, and waits for a move on this device."""
        return bool(self.elsewhere) and not self.over and self.state.seat not in self.elsewhere

    @property
    def to_send(self) -> bool:
        """Whether the others still wait for a move, or the result, that was played here."""
        news = self.unsent or self.marks.end_unsent
        return 0 < len(self.elsewhere) < len(self.seats) and news and not self.my_move
