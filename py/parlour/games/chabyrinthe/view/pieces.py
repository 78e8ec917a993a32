"""Cards, cats and homes, each drawn around the origin."""

from functools import cache, lru_cache

from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPE_OF
from parlour.games.chabyrinthe.view.words import CAT_NAMES
from parlour.ui.canvas import at
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art

HOME = h("g.upright", art("home"))
_EYES_SHUT = (CAT_NAMES.index("Biscotte"), CAT_NAMES.index("Nuage"))


@lru_cache(maxsize=256)
def card(name: str, tints: tuple[int, ...] = ()) -> Node:
    """Draw a card. Each gutter has a tint, with a bit for each cat that reaches it."""
    shape = SHAPE_OF[name]
    gutters = zip(name.split("-"), tints or (0, 0), strict=False)
    drawn = (h(f"use.gutter.tint-{tint}", href=f"#gutter-{sides}") for sides, tint in gutters)
    return h(f"g.{shape}", art("roof"), drawn, art("bridge-rails") if shape == "bridge" else None)


def sample(shape: str) -> Node:
    """Draw a card of that shape, as it comes off the pile."""
    return card(ORIENTATIONS[shape][0])


@cache
def cat(number: int, value: int, tint: int = 0, *, blinking: bool = False) -> Node:
    """Draw a cat with its value, on a badge in the colour of the gutters that it reaches."""
    look = number % len(CAT_NAMES)
    lids = h("g.lids", art(f"lids-{look}")) if blinking and look not in _EYES_SHUT else None
    worth = h("text.readable", str(value), y=8.5)
    badge = at((25, 23), h("circle", r=16), worth, selector="g.worth")
    return h(f"g.cat.upright.tint-{tint}", h("g.leaning", portrait(number), lids), badge)


def portrait(number: int) -> Node:
    return art(f"cat-{number % len(CAT_NAMES)}")
