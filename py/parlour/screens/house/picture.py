"""Draws a cut-away house, with its garden and all that is in it."""

from collections.abc import Sequence
from functools import cache

from parlour.screens.house.plan import (
    FURNITURE,
    HANGING,
    HEIGHT,
    ROOMS,
    WALL,
    WIDTH,
    Plan,
    Spot,
    corner,
)
from parlour.storage.house import Keepsake
from parlour.ui.canvas import at
from parlour.ui.house_art import drawing
from parlour.ui.keepsakes import cat_number, paint, portrait, shape
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import art

_CURTAINS = ("#d95f5a", "#f4b63a", "#5f9be8", "#3fb5a8", "#8f7ae0", "#e8566d")
"""One for each of the rooms that are drawn."""
_TILES = ("#d9694f", "#6f7fb8", "#4fa596")
_EAVES, _ROOF, _LAWN = 50, 190, 44
_EYES_SHUT = 2, 9
_SMALLEST = 0.5
"""The scale at which a spot is still as wide as a fingertip."""


def picture(keepsakes: Sequence[Keepsake]) -> Node:
    """Draw a house that is only looked at. Its garden fills whatever box it is given."""
    return frame(Plan(keepsakes), aria_hidden="true")


def frame(plan: Plan, *over: Child, chosen: Spot | None = None, **attributes: object) -> Node:
    """Draw a house under something else. The `chosen` keepsake is lit, and awake."""
    wings, floors = (max(it) + 1 for it in zip(*ROOMS[: plan.rooms], strict=True))
    width, height = wings * (WIDTH + WALL) - WALL, floors * (HEIGHT + WALL) + _ROOF
    order = sorted(plan.at, key=lambda it: (it.row, it))
    things = (_keepsake(plan, it, chosen=it == chosen) for it in order)
    layers = _building(plan.rooms, width), h("g", things), h("g", data_stage=True)
    across, down = width + 2 * _EAVES, height + _LAWN
    return h(
        "svg.dolls-house",
        h("g.art", layers, aria_hidden="true"),
        over,
        viewBox=f"{-_EAVES} {-height} {across} {down}",
        width=round(across * _SMALLEST),
        height=round(down * _SMALLEST),
        preserveAspectRatio="xMidYMax",
        data_house=True,
        **attributes,
    )


@cache
def _building(rooms: int, width: int) -> Node:
    tops = {ROOMS[room][0]: room for room in range(rooms)}
    roofs = (
        at(corner(room), h("g", drawing("roof"), color=_TILES[wing])) for wing, room in tops.items()
    )
    insides = (
        at(
            corner(room),
            drawing(f"room-{room % len(_CURTAINS)}"),
            h("g", drawing("window"), color=_CURTAINS[room % len(_CURTAINS)]),
            drawing("walls"),
        )
        for room in range(rooms)
    )
    garden = h("g", drawing("garden"), transform=f"scale({(width / WIDTH) ** 0.5:.2f})")
    return h("g", at((width / 2, 0), drawing("sky"), garden), roofs, insides, key=rooms)


def _keepsake(plan: Plan, spot: Spot, *, chosen: bool) -> Node:
    name = plan.at[spot].name
    kind, body = shape(name), portrait(name)
    if kind == "cat" and (toy := plan.toy_of(spot)):
        side = toy.column - spot.column
        body = h("g", body, transform=f"translate({8 * side} -2) rotate({14 * side} 0 30)")
    elif kind == "cat" and plan.sleeps(spot) and not chosen:
        body = _asleep(name)
    elif kind in FURNITURE and spot.row:
        body = h("g", body, transform="translate(0 -6) scale(1.15)")
    under = h("ellipse", cy=39, rx=34, ry=7, opacity=0.16) if spot.row else None
    if not (spot.row or spot.is_sill or kind in HANGING):
        under = drawing("shelf")
    glow = h("circle.chosen", r=52) if chosen else None
    piece = h("g", body, data_piece=spot.name, data_keepsake=name)
    return at(spot.point, glow, under, piece, key=name)


@cache
def _asleep(name: str) -> Node:
    number = cat_number(name)
    lids = None if number in _EYES_SHUT else art(f"lids-{number}")
    cat = h("g", art(f"cat-{number}"), lids, transform="translate(-4 13) rotate(-24) scale(.82)")
    return h("g", cat, drawing("quilt"), drawing("snore"), color=paint(name))
