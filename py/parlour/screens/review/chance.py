"""In a review chance waits: an outcome is chosen, or rolled."""

import random
from itertools import islice

from parlour.core.i18n import _
from parlour.game import State
from parlour.screens.review.chart import percent
from parlour.ui.markup import Node, h
from parlour.ui.table import Table
from parlour.ui.widgets import button

ROLLING = "study.rolling"
"""The setting that leaves chance to luck."""
_MOST_LISTED = 9


def listed_outcomes(state: State) -> list[tuple[str, float]]:
    """List what chance may bring, with the odds; for a deal, which has too many, nothing."""
    if not state.awaited_chance:
        return []
    # Even one deal's odds are slow to work out, and a few samples show that there are too many.
    rng = random.Random(0)
    if len({state.sample(rng) for _try in range(_MOST_LISTED + 1)}) > _MOST_LISTED:
        return []
    outcomes = list(islice(state.outcomes(), _MOST_LISTED + 1))
    return outcomes if len(outcomes) <= _MOST_LISTED else []


def dealt(state: State) -> State:
    """Stand in for a state that can't be drawn yet: any that may follow it."""
    while state.awaited_chance:
        state = state.play(state.sample(random.Random(0)))
    return state


def choices(table: Table[State], outcomes: list[tuple[str, float]]) -> Node:
    """Draw a button for each outcome, after the one that leaves it to luck."""
    roll = button(_("Roll") if outcomes else _("Deal"), "roll", symbol="roll", style=".primary")
    buttons = (_choice(table, action, odds) for action, odds in outcomes)
    return h("div.outcomes", roll, buttons, role="group", aria_label=_("Chance"), key="chance")


def _choice(table: Table[State], action: str, odds: float) -> Node:
    share = percent(odds)
    words = f"{table.describe_action(action)} {share}"
    return h(
        "button.button",
        table.outcome(action),
        h("small", share),
        type="button",
        key=action,
        title=words,
        aria_label=words,
        data_do=f"outcome {action.partition(' ')[2]}",
    )
