"""The card of a player's own puzzles: the chances that the coach saw them miss."""

from parlour.core.i18n import _, ngettext
from parlour.game import State
from parlour.match import Match
from parlour.screens.addresses import find_address
from parlour.screens.screen import still_table
from parlour.ui.markup import Child, h
from parlour.ui.widgets import unseen

_SHOWN = 6


def card(states: list[State]) -> Child:
    """Draw the first few as boards to tap, and count them all."""
    if not states:
        return None
    stops = (
        h(
            "a.stop",
            h("span.thumbnail", still_table(state, Match(state, seed=0).seats).figure()),
            unseen(_("Puzzle {number}", number=number)),
            href=find_address(state),
        )
        for number, state in enumerate(states[:_SHOWN], 1)
    )
    return h(
        "section.card.figures-card.own-puzzles",
        h("h2", _("Your missed chances")),
        h("small", ngettext("{n} puzzle to solve", "{n} puzzles to solve", len(states))),
        h("ol", (h("li", stop) for stop in stops)),
    )
