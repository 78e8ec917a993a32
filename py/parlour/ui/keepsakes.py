"""The picture and the title of each keepsake in `learn.catalogue`.

The drawings are in the second archive, so a first screen calls `portrait` only `with_extras`.
"""

from functools import cache

from parlour.core.i18n import _
from parlour.match import Seat
from parlour.ui.house_art import drawing
from parlour.ui.keepsake_titles import GIFT_TITLES, RUNG_GIFTS, THING_TITLES
from parlour.ui.markup import Node, h
from parlour.ui.pictures import CAT_NAMES
from parlour.ui.players import head_of, rung_name
from parlour.ui.widgets import art

_PAINTS = ("#e8566d", "#3fb5a8", "#f4b63a", "#8f7ae0", "#5f9be8")


def title(name: str) -> str:
    """Name a keepsake in the player's language."""
    if shape(name) == "cat":
        return CAT_NAMES[cat_number(name)]
    if name in RUNG_GIFTS:
        return _("You beat {name}", name=rung_name(RUNG_GIFTS[name]))
    return _(GIFT_TITLES.get(name) or THING_TITLES[shape(name)])


def cat_number(name: str) -> int:
    """Find which of the cats in `assets/art` a keepsake is."""
    return CAT_NAMES.index(name.split("/")[1].capitalize())


def shape(name: str) -> str:
    """Say what a keepsake is, whatever its colour: `cat`, `gift`, or a thing's drawing."""
    kind, _slash, rest = name.partition("/")
    return rest.partition("-")[0] if kind == "thing" else kind


def paint(name: str) -> str:
    """Pick a cat's or a thing's colour. Each time that one comes again, it has the next."""
    return _PAINTS[sum(name.encode()) % len(_PAINTS)]


@cache
def portrait(name: str) -> Node:
    """Draw a keepsake in 100 by 100 units, centred on the origin."""
    kind, *words = name.split("/")
    if kind == "cat":
        collar = None if words[1] == "0" else drawing(f"collar-{words[1]}")
        return h("g", art(f"cat-{cat_number(name)}"), collar, color=paint(name))
    if kind == "gift":
        rung = RUNG_GIFTS.get(name)
        middle = art(head_of(Seat().on_rung(rung))) if rung else drawing("-".join(words))
        feat = h("g", middle, transform="translate(0 -5) scale(.68)")
        return h("g", drawing(f"rosette-{words[0]}"), feat)
    return h("g", drawing(shape(name)), color=paint(name))
