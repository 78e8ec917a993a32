"""Why one turn is better than another: facts, which each game finds and puts into words."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from parlour.core.i18n import _


class Reason(NamedTuple):
    """A fact about a position, in plain values, since it may come from a worker."""

    kind: str
    amount: int = 0
    """How many rows, cats or cards."""
    pieces: Sequence[int] = ()
    """The squares or the cats that it is about."""
    seat: int = 0
    """The other player, if it is about one."""

    def player(self, names: Sequence[str]) -> str:
        """Name the other player, by number if there are no names."""
        return names[self.seat] if names else _("Player {number}", number=self.seat + 1)


class Explanation(NamedTuple):
    """Why a turn was worse than another, in plain values."""

    reason: Reason
    topic: str = ""
    """The kind of mistake, as the key of a lesson in strategy, if there is one."""
    reply: tuple[str, ...] = ()
    """The next player's turn, less its chance, where that is what made it a mistake."""

    @classmethod
    def read(cls, plain: Sequence[Any]) -> Self:
        """Rebuild one that has been through JSON."""
        (kind, amount, pieces, seat), topic, reply = plain
        return cls(Reason(kind, amount, tuple(pieces), seat), topic, tuple(reply))


class Advice(NamedTuple):
    """What a hint proposes."""

    plan: tuple[str, ...]
    passed: tuple[str, ...] = ()
    """An easy gain that the plan passes over."""
    reason: Reason | None = None
    """Why that can wait."""
