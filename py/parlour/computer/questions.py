"""What a screen may ask the computer to think about. `answers.py` does the thinking."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from parlour.game import HIGHEST_LEVEL

if TYPE_CHECKING:
    from parlour.computer.lines import Line
    from parlour.computer.moments import Moment

Answer = TypeVar("Answer")

UNHURRIED = 60
"""Seconds for an answer that must be the same on every device."""


class Question(ABC, Generic[Answer]):
    """Plain values only, since it goes to a worker as text."""

    seconds: float
    """When a slow device settles for the best answer so far."""
    brief: ClassVar[bool] = False
    """Whether it takes less time to answer than a worker takes to start."""

    def text(self) -> str:
        """Write the question for `answers.answer`."""
        return json.dumps({"kind": type(self).__name__, **vars(self)})

    @abstractmethod
    def read(self, reply: str) -> Answer:
        """Read what `answers.answer` replied."""


@dataclass(frozen=True)
class Plan(Question[tuple[str, ...]]):
    """Asks for an action to play, then any that are meant to follow in this turn."""

    position: str
    level: int = HIGHEST_LEVEL
    seed: int = 0
    """The bot's own: one that knew the match's could foresee chance."""
    seconds: float = 4
    strength: int = 0
    """For a rung between two levels, its seat's. It then stands in for the level."""

    def read(self, reply: str) -> tuple[str, ...]:
        return tuple(json.loads(reply)["plan"])


@dataclass(frozen=True)
class Review(Question["list[Moment]"]):
    """Asks the coach for a seat's moments in some actions: see `moments.py`."""

    position: str
    actions: tuple[str, ...]
    seat: int
    wanted: Literal["best turn", "turning points", "try"]
    since: int = 0
    """How many of the actions came before this player sat down."""
    to_beat: int = 0
    """For a try, what the turn that it replaces achieved."""
    seconds: float = UNHURRIED
    brief = True

    def read(self, reply: str) -> "list[Moment]":
        from parlour.computer.moments import Moment  # noqa: PLC0415 - it is fetched on demand

        return [*map(Moment.read, json.loads(reply).get("moments", []))]


@dataclass(frozen=True)
class Lines(Question["list[Line]"]):
    """Asks for the best turns, as `parlour.analyse` gives them."""

    position: str
    count: int = 3
    seconds: float = UNHURRIED
    brief = True

    def read(self, reply: str) -> "list[Line]":
        from parlour.computer.lines import Line  # noqa: PLC0415 - it is fetched on demand

        found = json.loads(reply)["lines"]
        return [Line(tuple(now), value, tuple(then), chance) for now, value, then, chance in found]
