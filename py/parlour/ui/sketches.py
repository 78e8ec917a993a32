"""What both games draw a plan with. The stylesheet gives each style its colour and dashes."""

from collections.abc import Sequence
from math import atan2, degrees

from parlour.ui.canvas import Point, at, polyline
from parlour.ui.markup import Child, Node, h


def stroke(points: Sequence[Point]) -> Child:
    """Draw a line that shows on any ground."""
    return polyline(points, "halo"), polyline(points, "ink")


def arrow(points: Sequence[Point]) -> Child:
    """Draw a line with a head at its end."""
    (x, y), (to_x, to_y) = points[-2:]
    turned = f"rotate({degrees(atan2(to_y - y, to_x - x)):.0f})"
    return stroke(points), at(points[-1], h("path.solid", d="M16 0-22 22V-22Z", transform=turned))


def ring(point: Point, radius: float) -> Node:
    return at(point, h("circle.halo", r=radius), h("circle.ink", r=radius))


def badge(point: Point, *signs: Child, width: float = 40) -> Node:
    """Draw a small label that faces whoever reads it."""
    plate = h("rect.solid", x=-width / 2, y=-20, width=width, height=40, rx=20)
    return at(point, h("g.readable", plate, signs))


def sign(name: str, x: float = 0) -> Node:
    """Draw an icon for a badge."""
    return h("use.sign", href=f"#icon-{name}", transform=f"translate({x:g}) scale(1.25)")
