"""Cards, cats and homes, each drawn around the origin."""

from functools import cache, lru_cache

from parlour.games.chabyrinthe.cards import OPPOSITE, SHAPE_OF
from parlour.games.chabyrinthe.grid import HEADINGS
from parlour.games.chabyrinthe.words import CAT_NAMES
from parlour.ui.canvas import CELL, at
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art

_EDGE = CELL // 2


@lru_cache(maxsize=256)
def card(name: str, tints: tuple[int, ...] = ()) -> Node:
    """Draw a card. Each gutter has a tint, with a bit for each cat that reaches it."""
    shape = SHAPE_OF[name]
    gutters = zip(name.split("-"), tints or (0, 0), strict=False)
    drawn = [_gutter(sides, tint) for sides, tint in gutters]
    if shape == "bridge":
        drawn = [drawn[0], art("bridge-shadow"), drawn[1], art("bridge-rails")]
    return h(f"g.card.{shape}", art("roof"), drawn)


@cache
def cat(number: int, value: int, tint: int = 0) -> Node:
    """Draw a cat with its value, on a badge in the colour of the gutters that it reaches."""
    badge = at((25, 23), h("circle", r=16), h("text", str(value), y=8.5), selector="g.worth")
    return h(f"g.cat.tint-{tint}", portrait(number), badge)


def portrait(number: int) -> Node:
    """Draw a cat alone."""
    return art(f"cat-{number % len(CAT_NAMES)}")


@cache
def _gutter(sides: str, tint: int) -> Node:
    path = _path(sides)
    return h(
        f"g.gutter.tint-{tint}",
        (h(f"path.{layer}", d=path) for layer in ("shade", "zinc", "channel", "trail")),
    )


def _path(sides: str) -> str:
    ends = [(x * _EDGE, y * _EDGE) for x, y in map(HEADINGS.__getitem__, sides)]
    (ax, ay), *others = ends
    if any(OPPOSITE[side] in sides for side in sides):
        return "".join(f"M{ax} {ay}L0 0L{x} {y}" for x, y in others)
    [(bx, by)] = others
    return f"M{ax} {ay}A{_EDGE} {_EDGE} 0 0 {int(ax * by < ay * bx)} {bx} {by}"
