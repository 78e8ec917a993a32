"""What every board is made of: pieces that can move, and above them a grid of tap targets."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from parlour.ui.markup import Child, Node, Soon, h

CELL = 100
"""The side of a square, in a board's own units."""

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]

_STAGE = h("g", data_stage=True)


def at(point: Point, *children: Child, selector: str = "g", key: object = None) -> Node:
    """Place art that is centred on the origin."""
    return h(selector, *children, key=key, transform=f"translate({point[0]:g} {point[1]:g})")


def piece(name: str, point: Point, *children: Child, style: str = "") -> Node:
    """Place art that a `Timeline` or a drag can move, by its name."""
    return at(point, h(f"g{style}", *children, data_piece=name), key=name)


def polyline(points: Iterable[Point], selector: str) -> Node:
    return h(f"polyline.{selector}", points=" ".join(f"{x:g},{y:g}" for x, y in points))


def target(name: str, box: Box, place: tuple[int, int], label: str, **attributes: object) -> Node:
    """A tap target. `place` is its column and row, for the arrow keys."""
    x, y, width, height = box
    return h(
        "rect.target",
        key=name,
        x=x,
        y=y,
        width=width,
        height=height,
        rx=12,
        role="gridcell",
        tabindex=-1,
        aria_label=label,
        data_do=f"tap {name}",
        data_place=f"{place[0]} {place[1]}",
        **attributes,
    )


def board(
    game: str, box: Box, label: str, layers: Child, rows: Callable[[], list[list[Node]]]
) -> Node:
    """The board that is played on: its art, a stage for passing animation, and its targets."""
    return h(
        f"svg.board.{game}",
        h("g.art", layers, _STAGE, aria_hidden="true"),
        Soon("g", lambda: h("g", (h("g", row, role="row") for row in rows()), role="rowgroup")),
        viewBox=_view_box(box),
        translate="no",
        role="grid",
        aria_label=label,
        data_board=game,
    )


def figure(game: str, box: Box, layers: Child, label: str | None = None) -> Node:
    """A board, or a part of one, that is only looked at."""
    return h(
        f"svg.board.{game}",
        h("g.art", layers),
        viewBox=_view_box(box),
        translate="no",
        role="img" if label else None,
        aria_label=label,
        aria_hidden=None if label else "true",
    )


def _view_box(box: Box) -> str:
    return " ".join(f"{side:g}" for side in box)
