"""What the computer needs of the games. They are built on it, so its callers hand them in."""

from collections.abc import Callable
from typing import Any, Protocol

from parlour.computer.bot import Bot
from parlour.computer.coach import Coach
from parlour.game import State


class Game(Protocol):
    """A `GameSpec` is one."""

    @property
    def name(self) -> str:
        """As its states give it."""

    @property
    def bot(self) -> Callable[[int, int], Bot[Any]]:
        """Takes a level and a seed."""

    @property
    def skips(self) -> tuple[int, ...]:
        """The rungs that it leaves out."""

    @property
    def little_skips(self) -> tuple[int, ...]:
        """The rungs that its Little game leaves out."""

    def coach_if_any(self) -> Coach | None:
        """Load its coach."""

    def is_even(self, state: State) -> bool:
        """Whether nobody was given a head start."""


class Games(Protocol):
    """The module `games.registry` is one."""

    def find(self, name: str) -> Game:
        """Return the game of that name."""

    def from_position(self, position: str) -> State:
        """Read what `State.position` wrote."""
