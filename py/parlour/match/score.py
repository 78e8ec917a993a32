"""Who is ahead over a run of rematches."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from parlour.match.credit import Credit
from parlour.match.marks import Marks
from parlour.match.seat import Seat

FIRST_TO = 3
"""How many wins take a series, unless it says otherwise."""


class Score(NamedTuple):
    """The running score of a match and those that it is a rematch of."""

    wins: tuple[int, ...]
    """For each seat."""
    played: int = 0
    target: int = 0
    """How many wins take the series, or 0 if it isn't one."""

    @classmethod
    def read(cls, marks: Marks, seats: Sequence[Seat]) -> Self:
        """Take the score with which a match began from its marks."""
        wins = tuple(max(0, marks.won.get(seat.colour, 0)) for seat in seats)
        return cls(wins, max(0, marks.earlier), max(0, marks.series) if len(seats) > 1 else 0)

    def as_marks(self, seats: Sequence[Seat]) -> Marks:
        """Make the marks of a match that begins with this score."""
        won = {seat.colour: wins for seat, wins in zip(seats, self.wins, strict=True) if wins}
        return Marks(series=self.target, earlier=self.played, won=won)

    def after(self, game: Credit) -> Self:
        """Add a game, if it counts. Nobody scores if all are first, and a team keeps none."""
        if not (game.counts and game.contest):
            return self
        gains = (seat in game.winners and max(game.places) > 1 for seat in range(len(self.wins)))
        wins = tuple(count + gain for count, gain in zip(self.wins, gains, strict=True))
        return self._replace(wins=wins, played=self.played + 1)

    @property
    def champions(self) -> tuple[int, ...]:
        """The seats that have taken the series: several, if they got there together."""
        return tuple(seat for seat, count in enumerate(self.wins) if 0 < self.target <= count)

    def going_on(self, target: int) -> Self:
        """The score with which a rematch begins. It is wiped if someone has that many wins."""
        score = self._replace(target=target)
        return type(self)((0,) * len(self.wins), 0, target) if score.champions else score
