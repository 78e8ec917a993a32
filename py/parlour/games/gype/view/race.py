"""How each seat stands in the race: a runner on a track, which every row gained moves along."""

from functools import lru_cache

from parlour.core.i18n import ngettext
from parlour.games.gype.rules import State
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.widgets import art, icon, picture


def holdings(state: State, seat: int, colour: str) -> Child:
    """Draw the rows that a seat has to go, and its track or its blocked-row countdown."""
    to_go = state.distance(seat)
    if state.blocked[seat]:
        turns = state.options.block_limit - state.blocked[seat]
        words = ngettext("wins in {n} turn", "wins in {n} turns", turns)
        return _to_go(to_go), h("span.aside.countdown", words)
    counts = state.options.dice
    # All tracks have one scale, so a head start shows as one.
    share = 1 - to_go / (state.sides[seat].goal * max(counts))
    return _to_go(to_go), _track(colour, share, state.goal_row(seat).count(seat), counts[seat])


@lru_cache(maxsize=128)
def _to_go(rows: int) -> Node:
    shown = (str(rows), icon("flag")) if rows else picture("all-across", art("mark-star"))
    return h("b.score.to-go", shown, aria_hidden="true")


@lru_cache(maxsize=256)
def _track(colour: str, share: float, arrived: int, dice: int) -> Node:
    reached = f"{share:.1%}"
    lane = h(
        "svg.lane",
        h("line.ahead", x2="100%", y1="50%", y2="50%"),
        h("line.behind", x2=reached, y1="50%", y2="50%"),
        h("svg", h("g.runner", art(f"die-{colour}")), x=reached, y="50%"),
    )
    return h("span.progress", lane, _sockets(arrived, dice), aria_hidden="true")


@lru_cache(maxsize=64)
def _sockets(arrived: int, dice: int) -> Node:
    return h("span.sockets", (h("i" + when(full=n < arrived)) for n in range(dice)))
