"""Chances of winning: a softmax of each seat's expected lead, over what is left to play.

Each game says how a state looks, and has weights for each board, which `tools/tuning` fits to games
between level 3 players.
"""

from collections.abc import Sequence
from functools import cache
from math import exp
from typing import NamedTuple

from parlour.core import data
from parlour.game import State


class Outlook(NamedTuple):
    """How a game stands, counted in steps of its own: cats, or turns."""

    ahead: Sequence[float]
    """How well each seat is placed. Only the differences matter."""
    first: int
    """Who has the next whole turn. It counts on round the table."""
    left: float
    """How much is still to play."""
    running: Sequence[bool]
    """Which seats can still win."""

    def chances(self, lead: float, tempo: float, fading: float) -> tuple[float, ...]:
        """Weigh being ahead and moving sooner. Both count for less, the more is left."""
        count, spread = len(self.ahead), (self.left + 1) ** fading
        logits = {
            seat: (lead * ahead - tempo * ((seat - self.first) % count) / count) / spread
            for seat, ahead in enumerate(self.ahead)
            if self.running[seat]
        }
        most = max(logits.values())
        odds = [exp(logits[seat] - most) if seat in logits else 0 for seat in range(count)]
        return tuple(it / sum(odds) for it in odds)


def with_lead(ahead: Sequence[float], seat: int, lead: float) -> list[float]:
    """Put a seat so far ahead of the average other one."""
    others = (sum(ahead) - ahead[seat]) / (len(ahead) - 1)
    return [*ahead[:seat], others + lead, *ahead[seat + 1 :]]


def shares(state: State) -> tuple[float, ...]:
    """Give each seat its share of a finished game's win. A tie is split."""
    winners = state.winners
    return tuple((seat in winners) / len(winners) for seat in range(state.options.players))


@cache
def fitted(module: str, size: int, players: int) -> list[float]:
    """Load a board's weights, from the `chances.json` beside a module."""
    tables: dict[str, list[float]] = data.load(module, "chances.json")
    return tables[f"size{size}-players{players}"]
