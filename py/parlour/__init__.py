"""Chabyrinthe and Uncle Chestnut's Table Gype, as immutable states and action strings.

>>> import parlour
>>> state = parlour.new_game("gype", players=2)
>>> state = state.play("line FBSTTSBF").play("line FBSTTSBF").play("b0-b1")
>>> state.to_move
1
"""

from typing import TYPE_CHECKING

from parlour.core import lazy
from parlour.errors import (
    BadOption,
    BadPosition,
    BadRecord,
    IllegalAction,
    MalformedAction,
    Refusal,
)
from parlour.game import CHANCE, State
from parlour.games.registry import bot, from_position, new_game

if TYPE_CHECKING:
    from parlour.api.analyse import analyse
    from parlour.api.arena import arena
    from parlour.exchange.picture import svg

_ON_DEMAND = {
    "analyse": "parlour.api.analyse:analyse",
    "arena": "parlour.api.arena:arena",
    "svg": "parlour.exchange.picture:svg",
}
"""Where to find what a game doesn't need in order to start."""

__all__ = [
    "CHANCE",
    "BadOption",
    "BadPosition",
    "BadRecord",
    "IllegalAction",
    "MalformedAction",
    "Refusal",
    "State",
    "analyse",
    "arena",
    "bot",
    "from_position",
    "new_game",
    "svg",
]


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'parlour' has no attribute {name!r}")
    return lazy.load(_ON_DEMAND[name])


def __dir__() -> list[str]:
    return sorted({*globals(), *_ON_DEMAND})


State.draw_svg = lazy.function(_ON_DEMAND["svg"])
