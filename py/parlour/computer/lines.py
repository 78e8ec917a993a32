"""A player's best ways to play a turn. Each game's coach finds them."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.game import State


class Line(NamedTuple):
    """One way to play the rest of a turn."""

    actions: tuple[str, ...]
    """Playable in order, up to the turn's end or its first chance step."""
    value: float
    """The lead that the mover may then expect, in the coach's unit.

    Alone or in a team, it is the turns still needed, negated. So higher is always better.
    """
    then: tuple[str, ...] = ()
    """What is meant to follow in this turn, once chance has moved."""
    win_chance: float | None = None
    """The mover's chance after this plan, between level 3 players; None alone or in a team."""

    @property
    def plan(self) -> tuple[str, ...]:
        """The whole turn, less its chance: what to say and to draw."""
        return self.actions + self.then


def line_of(state: State, plan: Sequence[str], value: float) -> Line:
    """Cut a plan where chance moves, and drop what the turn has no room for."""
    after, count = state, 0
    while count < len(plan) and goes_on(state, after):
        after, count = after.play(plan[count]), count + 1
    then = plan[count:] if after.awaited_chance else ()
    return Line(tuple(plan[:count]), round(value, 2), tuple(then))


def goes_on(start: State, state: State) -> bool:
    """Whether the player who was to move at `start` is to move now, in the same turn."""
    return state.to_move == start.seat and state.turn == start.turn
