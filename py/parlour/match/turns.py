"""A history, turn by turn."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from parlour.game import CHANCE, State
from parlour.match.history import Step


class Turn(NamedTuple):
    """One seat's turn, from its first decision."""

    first: int
    """The number of actions before it."""
    steps: Sequence[Step]

    @property
    def start(self) -> State:
        """The state in which it begins."""
        return self.steps[0].before

    @property
    def seat(self) -> int:
        """Whose it is."""
        return self.start.seat

    @property
    def end(self) -> int:
        """The number of actions once it is played."""
        return self.first + len(self.steps)


def turns_in(steps: Sequence[Step]) -> list[Turn]:
    """Split a history into turns."""
    turns = []
    for _turn, group in groupby(
        enumerate(steps), lambda it: (it[1].before.turn, it[1].before.seat)
    ):
        numbered = [*group]
        while numbered and numbered[0][1].mover == CHANCE:
            del numbered[0]
        if numbered:
            turns.append(Turn(numbered[0][0], [step for _number, step in numbered]))
    return turns
