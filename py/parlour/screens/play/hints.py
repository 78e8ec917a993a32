"""A hint in a match, in three steps: a clue, the first action, and the whole turn."""

from typing import NamedTuple

from parlour.computer.advice import Advice
from parlour.game import State
from parlour.games import registry
from parlour.ui.table import Sketch, Table


class Telling(NamedTuple):
    """One step of a hint."""

    shown: str
    spoken: str
    """For a screen reader, which must also be told what is drawn."""
    sketches: tuple[Sketch, ...] = ()
    selected: tuple[str, ...] = ()
    """The plan whose start is made ready to confirm."""


def tellings(table: Table[State], advice: Advice) -> list[Telling]:
    """List the steps. A game with no coach has no clue and no sketches, so only one step."""
    plan, state = advice.plan, table.state
    first = Telling(table.explain_plan(plan), table.describe_hint(plan), selected=plan)
    if not (coach := registry.find(state.game).coach):
        return [first]
    clue = coach().clue(state, advice, [*map(table.scene.name, range(len(table.scene.seats)))])
    passed = (Sketch(advice.passed, "played"),) if advice.passed else ()
    whole = table.say(plan) if plan[1:] else f"{table.say(plan)} {first.shown}"
    return [
        Telling(clue, clue, passed or (Sketch(plan, "clue"),)),
        first._replace(sketches=passed),
        Telling(whole, whole, (*passed, coach().sketch(state, plan)), plan),
    ]
