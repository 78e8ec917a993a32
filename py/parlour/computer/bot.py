"""What a computer player is. Each game has its own, in `bot.py`."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Generic, NamedTuple, TypeVar

from parlour.core.i18n import N_
from parlour.core.options import integer, whole
from parlour.errors import IllegalAction, quote
from parlour.game import HIGHEST_LEVEL, State, game_over

_State = TypeVar("_State", bound=State)


class Thought(NamedTuple):
    """The best that a bot has found so far."""

    plan: tuple[str, ...]
    """The action to play, then any that are meant to follow in this turn."""
    positions: int
    """How many it has weighed since its last thought."""


class Bot(ABC, Generic[_State]):
    """Sees only a state. Its effort is a count of work, so its moves repeat on any machine."""

    game: str

    def __init__(self, level: int, seed: int) -> None:
        self.level = whole("level", level, 1, HIGHEST_LEVEL)
        self.seed = integer("seed", seed)

    def choose(self, state: _State) -> str:
        """Return a legal action. Raises `IllegalAction` unless a player is to move."""
        return deque(self.think(state), maxlen=1)[0].plan[0]

    def think(self, state: _State) -> Iterator[Thought]:
        """Like `choose`, in short steps. A caller that is out of time takes the latest."""
        if getattr(state, "game", None) != self.game:
            raise IllegalAction(
                "other-game",
                N_("this computer player plays {game}, not “{other}”"),
                game=self.game,
                other=quote(getattr(state, "game", state)),
            )
        if state.to_move is None:
            raise game_over()
        if state.awaited_chance:
            raise IllegalAction(
                "chance-first", N_("“{kind}” must come first"), kind=state.awaited_chance
            )
        return self._think(state, Random(f"{self.seed} {state.position()}"))

    @abstractmethod
    def _think(self, state: _State, rng: Random) -> Iterator[Thought]:
        """Yield at least once. Use whole numbers: Pythons differ in how they sum floats."""
