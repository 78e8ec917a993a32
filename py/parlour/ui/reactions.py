"""The pictures that a move can carry, and their names."""

from parlour.core.i18n import N_, _
from parlour.match import Match, reactions
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar, name_of
from parlour.ui.widgets import art, picture

NAMES = {
    "love": N_("With love!"),
    "bravo": N_("Well played!"),
    "laugh": N_("Ha ha!"),
    "wow": N_("Wow!"),
    "oops": N_("Oops!"),
}


def drawing(kind: str) -> Node:
    return picture("reaction", art(f"reaction-{kind}"))


def latest(match: Match, known: int = 0) -> list[Node]:
    """Draw the reactions that came from other devices after so many actions, and whose."""
    return [
        h(
            "span.reacted",
            avatar(seat := match.seats[it.seat]),
            drawing(it.kind),
            h("span", said(name_of(seat, match.seats), it.kind)),
            data_reaction=it.kind,
        )
        for it in reactions.since(match, known + 1)
        if it.seat in match.elsewhere
    ]


def said(player: str, kind: str) -> str:
    return _("{player}: {reaction}", player=player, reaction=_(NAMES[kind]))
