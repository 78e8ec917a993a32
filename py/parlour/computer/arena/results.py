"""What came of a game between bots, and of a run of them."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import Literal, NamedTuple, TypeAlias

from parlour.computer.arena.printing import printable
from parlour.game import State

Z = 1.96
"""How many standard errors lie either side of the middle of a 95% interval."""

Fault: TypeAlias = Literal["raised", "illegal", "timeout", "exited"]


class Forfeit(NamedTuple):
    """How a bot lost a game by its own fault."""

    seat: int
    kind: Fault
    cause: str
    position: str
    """What it was asked about, for `parlour.from_position`."""
    traceback: str = ""


class Played(NamedTuple):
    """One game, as it ended."""

    seed: int
    """The deal, as `Match` takes it."""
    actions: tuple[str, ...]
    state: State
    shares: tuple[float, ...]
    """Each seat's share of the win."""
    forfeit: Forfeit | None
    bots: tuple[int, ...]
    """For each seat, its bot's place in the arena's list."""

    @property
    def finished(self) -> bool:
        """Whether it came to the end that the rules give it."""
        return self.state.to_move is None


@dataclass(frozen=True, repr=False)
class Result:
    """A run of games. All but `games` have one item for each bot, in the order given."""

    names: tuple[str, ...]
    games: tuple[Played, ...]

    @property
    def scores(self) -> tuple[float, ...]:
        """Each bot's share of the wins, with a tie split."""
        return tuple(map(fmean, self._shares))

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """The 95% interval of each score."""
        return tuple(map(interval, self._shares))

    @property
    def forfeits(self) -> tuple[int, ...]:
        """How many games each bot forfeited."""
        at_fault = [game.bots[game.forfeit.seat] for game in self.games if game.forfeit]
        return tuple(map(at_fault.count, range(len(self.names))))

    @property
    def unfinished(self) -> int:
        """How many games would not end, and were scored as they stood."""
        return sum(not (game.finished or game.forfeit) for game in self.games)

    def as_dict(self) -> dict[str, object]:
        """Return what `parlour arena --json` prints."""
        state = self.games[0].state
        return {
            "game": state.game,
            "options": state.options.as_dict(),
            "games": len(self.games),
            "bots": self.names,
            "scores": self.scores,
            "intervals": self.intervals,
            "forfeits": self.forfeits,
            "unfinished": self.unfinished,
            "results": [
                {
                    "number": number,
                    "seed": game.seed,
                    "bots": game.bots,
                    "shares": game.shares,
                    "turns": game.state.turn,
                    "finished": game.finished,
                    "forfeit": game.forfeit and game.forfeit._asdict(),
                }
                for number, game in enumerate(self.games, 1)
            ],
        }

    def __repr__(self) -> str:
        width = max(map(len, ("Bot", *self.names)))
        lines = [f"{'Bot':{width}}  Score (95% interval)  Forfeits"]
        for name, shares, forfeits in zip(self.names, self._shares, self.forfeits, strict=True):
            lines.append(f"{name:{width}}  {score_text(shares):>20}  {forfeits:8}")
        lines.append(f"Games: {len(self.games)}")
        if self.unfinished:
            lines[-1] += f", of which {self.unfinished} would not end and counted as they stood"
        return printable("\n".join([*lines, *self._first_forfeits()]), sys.stdout)

    @property
    def _shares(self) -> list[list[float]]:
        bots = range(len(self.names))
        return [[game.shares[game.bots.index(bot)] for game in self.games] for bot in bots]

    def _first_forfeits(self) -> list[str]:
        """One bug would otherwise fill the screen: show each bot's first of each kind."""
        first: dict[tuple[int, Fault], str] = {}
        for number, game in enumerate(self.games, 1):
            if forfeit := game.forfeit:
                bot = game.bots[forfeit.seat]
                first.setdefault(
                    (bot, forfeit.kind),
                    f"\n{self.names[bot]} forfeited game {number}: {forfeit.cause}\n"
                    f"Position: {forfeit.position}\n{forfeit.traceback}".rstrip(),
                )
        return [*first.values()]


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval for the mean of these shares, which holds near 0 and 1 too."""
    count, share = len(shares), fmean(shares)
    middle = share + Z**2 / (2 * count)
    spread = Z * sqrt((share * (1 - share) + Z**2 / (4 * count)) / count)
    low, high = ((middle + sign * spread) / (1 + Z**2 / count) for sign in (-1, 1))
    # Rounding must not leave a score of 0 or 1 outside its own interval.
    return max(0.0, min(low, share)), min(1.0, max(high, share))


def score_text(shares: Sequence[float]) -> str:
    """Write a score with its interval.

    >>> score_text([1] * 183 + [0] * 17)
    '91.5% (87% to 95%)'
    """
    low, high = interval(shares)
    return f"{fmean(shares):.1%} ({low:.0%} to {high:.0%})"
