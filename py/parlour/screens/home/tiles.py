"""The links to the house and to today's puzzle and deal, with or without their pictures."""

from typing import NamedTuple

from parlour.core.i18n import _
from parlour.ui.markup import Node, h, when
from parlour.ui.widgets import icon, unseen


class Shown(NamedTuple):
    """What a tile shows."""

    drawing: Node | None = None
    done: str = ""
    """Says that the player has done it, if they have."""


class Pictures(NamedTuple):
    """The tiles' pictures. Until they come, an icon keeps the place of each."""

    house: Shown = Shown()
    puzzle: Shown = Shown()
    deal: Shown = Shown()


def tiles(pictures: Pictures) -> list[Node]:
    return [
        _tile(_("My house"), "#/house", "home", ".yellow", pictures.house),
        _tile(_("Today's puzzle"), "#/puzzles/today", "puzzle", ".red", pictures.puzzle),
        _tile(_("Today's deal"), "#/daily", "star", ".blue", pictures.deal),
    ]


def _tile(title: str, address: str, symbol: str, colour: str, shown: Shown) -> Node:
    return h(
        f"a.card{colour}" + when(done=bool(shown.done)),
        h("span.inset", shown.drawing or icon(symbol), aria_hidden="true"),
        h("b", title),
        h("span.seal", icon("tick"), unseen(shown.done)) if shown.done else None,
        href=address,
    )
