"""Playing a plan through without waiting for chance."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.game import Event
from parlour.games.chabyrinthe.cards import SHAPE_OF
from parlour.games.chabyrinthe.rules import FACE_DOWN, State


class Rehearsed(NamedTuple):
    """A player's action, with all that follows until the next."""

    before: State
    action: str
    after: State
    events: tuple[Event, ...]


def rehearse(start: State, plan: Sequence[str]) -> list[Rehearsed]:
    """Play a turn's decisions. A push says what was drawn, and any new cat will do."""
    state, steps = start, []
    for action in plan:
        if action.startswith(("card", "cat")) or state.turn != start.turn or state.winners:
            continue
        if state.hand == FACE_DOWN:
            state = state.play(f"card {SHAPE_OF[action.split()[-1]]}")
        after, events = state.step(action)
        while after.arriving:
            after, more = after.step(f"cat {after.options.cats[after.hidden_cats[0]]}")
            events += more
        steps.append(Rehearsed(state, action, after, events))
        state = after
    return steps
