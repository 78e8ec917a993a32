"""A match's attributes, each of which is kept in one of its parts.

Parlour only reads them. They can be assigned because outside programs rely on that.
"""

from collections import Counter
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from parlour.game import State
from parlour.match.history import History, Step
from parlour.match.label import Label
from parlour.match.seat import Seat
from parlour.match.seating import Seating


def _kept_in(part: str, field: str) -> Any:
    def assign(match: object, value: object) -> None:
        holder = getattr(match, part)
        if isinstance(holder, History):
            setattr(holder, field, value)
        else:
            setattr(match, part, holder._replace(**{field: value}))

    return property(attrgetter(f"{part}.{field}"), assign, doc=f"`{part}.{field}`.")


class Attributes:
    """The base of `Match`, so that `match.id` is `match.label.id`."""

    history: History
    seating: Seating
    label: Label
    notes: Mapping[str, int]
    """Small whole-number facts that a game keeps with a match."""

    start: State = _kept_in("history", "start")
    seed: int = _kept_in("history", "seed")
    steps: list[Step] = _kept_in("history", "steps")
    actions: list[str] = _kept_in("history", "actions")
    undone: list[Step] = _kept_in("history", "undone")
    sent: int = _kept_in("history", "floor")
    inherited: int = _kept_in("history", "inherited")
    tallies: list[Counter[str]] = _kept_in("history", "tallies")

    seats: tuple[Seat, ...] = _kept_in("seating", "seats")
    elsewhere: tuple[int, ...] = _kept_in("seating", "elsewhere")

    id: str = _kept_in("label", "id")
    name: str = _kept_in("label", "name")
    created: str = _kept_in("label", "created")
    updated: str = _kept_in("label", "updated")
    revision: int = _kept_in("label", "revision")

    rolls: list[Counter[str]] = _kept_in("history", "tallies")
    """Another name for `tallies`."""

    @property
    def par(self) -> int:
        """Another name for the note `par`; 0 if there is none."""
        return self.notes.get("par", 0)

    @par.setter
    def par(self, turns: int) -> None:
        self.notes = {**self.notes, "par": turns}
