"""What every game's closing scene is made of: a stage, and actors who take a bow."""

from collections.abc import Iterator

from parlour.ui.canvas import Point, at
from parlour.ui.markup import Child, Node, h
from parlour.ui.timeline import AT_REST, Pose, Timeline

WIDTH, HEIGHT = 600, 280
_BOW = Pose(y=12, angle=16, scale=0.94)
_SPRING = Pose(y=-20, angle=-4)
_BOWING, _RIPPLE = 1100, 900
"""Milliseconds for one bow, and from the first actor's to the last one's."""


def stage(*children: Child) -> Node:
    """Frame a scene. A low card shows more to its left and right, so backdrops run on there."""
    return h("svg.finale", children, viewBox=f"0 0 {WIDTH} {HEIGHT}", aria_hidden="true")


def actor(name: str, point: Point, scale: float, art: Child) -> Node:
    """Place a piece that bows when the scene is first shown."""
    bowing = h("g", art, data_piece=f"actor-{name}")
    return at(point, h("g", bowing, transform=f"scale({scale:.3g})"))


def take_a_bow(timeline: Timeline, scene: Child) -> None:
    """Have a scene's actors bow, one after another."""
    names = [*_actors(h("g", scene))]
    for number, name in enumerate(names):
        delay = _RIPPLE * number / len(names)
        timeline.move(name, _BOWING, AT_REST, _BOW, _BOW, _SPRING, AT_REST, delay=delay)


def _actors(node: Node) -> Iterator[str]:
    if name := node.attributes.get("data-piece"):
        yield name
    for child in node.children:
        if isinstance(child, Node):
            yield from _actors(child)
