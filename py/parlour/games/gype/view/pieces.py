"""A die, drawn around the origin."""

from functools import cache

from parlour.games.gype.dice import TREE
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art


@cache
def die(colour: str, face: str, angle: int = 0, *, upright: bool = False) -> Node:
    """Draw a die whose owner's forward lies `angle` degrees clockwise from up."""
    turned = f"rotate({angle})" if angle else None
    shown = [h("use", href=f"#face-{face}", transform=None if upright else turned)]
    if upright and angle and face == TREE:
        # Only the Tree's marks depend on which way is forward. It shrinks to keep clear of them.
        shown = [
            h("use", href="#tree-marks", transform=turned),
            h("use", href="#tree", transform="scale(.88)"),
        ]
    return h(f"g.die.{colour}", art(f"die-{colour}"), shown)
