"""A match's attributes, each of which is kept in one of its parts.

Parlour only reads them. They can be assigned because outside programs rely on that.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any

from parlour.game import State
from parlour.match import checks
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


def _checked(name: str, check: Callable[[Any, Any], object]) -> Any:
    """An attribute that refuses what a game file can't hold."""

    def assign(match: object, value: object) -> None:
        setattr(match, f"_{name}", check(match, value))

    return property(attrgetter(f"_{name}"), assign)


class Attributes:
    """The base of `Match`, so that `match.id` is `match.label.id`."""

    history: History
    seating: Seating = _checked("seating", lambda it, new: new.checked(it.start.options.players))
    label: Label = _checked("label", lambda _it, new: new.checked())
    take_backs: bool = _checked(
        "take_backs", lambda _it, new: checks.typed("take_backs", new, bool)
    )
    notes: Mapping[str, int] = _checked("notes", lambda _it, new: checks.notes(new))
    """Small whole-number facts that a game keeps with a match."""

    start: State = _kept_in("history", "start")
    seed: int = _kept_in("history", "seed")
    steps: list[Step] = _kept_in("history", "steps")
    actions: list[str] = _kept_in("history", "actions")
    undone: list[Step] = _kept_in("history", "undone")
    sent: int = _kept_in("history", "floor")
    inherited: int = _kept_in("history", "inherited")
    from_position: bool = _kept_in("history", "from_position")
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
