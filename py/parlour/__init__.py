"""Chabyrinthe and Uncle Chestnut's Table Gype, as immutable states and action strings.

>>> import parlour
>>> state = parlour.new_game("gype", players=2)
>>> state = state.play("line FBSTTSBF").play("line FBSTTSBF").play("b0-b1")
>>> state.to_move
1
"""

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

__all__ = [
    "CHANCE",
    "BadOption",
    "BadPosition",
    "BadRecord",
    "IllegalAction",
    "MalformedAction",
    "Refusal",
    "State",
    "bot",
    "from_position",
    "new_game",
]
