"""The question that a new game begins with, and its answers in pictures."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from parlour.core.i18n import N_, _
from parlour.screens.layout import tappable
from parlour.ui.markup import Node, h
from parlour.ui.widgets import aria, art

Way: TypeAlias = Literal["together", "computer", "apart", "alone"]

_NAMES: dict[Way, str] = {
    "together": N_("Together"),
    "computer": N_("Against the computer"),
    "apart": N_("Far away"),
    "alone": N_("Alone"),
}


def offered(player_counts: range) -> list[Way]:
    return [way for way in _NAMES if way != "alone" or 1 in player_counts]


def draw(ways: Sequence[Way], chosen: Way | None) -> Node:
    """The pictures fill the screen until one is chosen, and then make room for the rest."""
    frame = {"viewBox": "-80 -60 160 120", "preserveAspectRatio": "xMidYMid slice"}
    cards = (
        tappable(
            ".card.way-card",
            f"way {way}",
            h("svg", art(f"way-{way}"), aria_hidden="true", **frame),
            h("b", _(_NAMES[way])),
            data_way=way,
            aria_pressed=aria(way == chosen),
        )
        for way in ways
    )
    question = h("h2.unseen" if chosen else "h2", _("How will you play?"))
    return h("section.ways", question, h("div", cards), key="ways")
