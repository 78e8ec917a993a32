"""What a screen may ask the computer to think about. `thinking.py` has the answers."""

import json
from typing import Any, NamedTuple

from parlour.game import HIGHEST_LEVEL

UNHURRIED = 60
"""Seconds for an answer that must be the same on every device."""


class Question(NamedTuple):
    """Plain values only, since it goes to a worker as text."""

    kind: str
    """`plan` for a move, or `review` for a verdict on `actions`."""
    position: str
    level: int = HIGHEST_LEVEL
    seed: int = 0
    """The bot's own, never the match's."""
    actions: tuple[str, ...] = ()
    seconds: float = 4
    """When a slow device settles for the best answer so far."""

    def text(self) -> str:
        """Write the question for `thinking.answer`."""
        return json.dumps(self)

    def read(self, reply: str) -> Any:
        """Read the reply."""
        return json.loads(reply)
