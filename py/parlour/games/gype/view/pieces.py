"""A die, drawn around the origin."""

from functools import cache

from parlour.ui.markup import Node, h
from parlour.ui.widgets import art


@cache
def die(colour: str, face: str, angle: int = 0) -> Node:
    """Draw a die whose owner's forward lies `angle` degrees clockwise from up."""
    symbol = h("use", href=f"#face-{face}", transform=f"rotate({angle})" if angle else None)
    return h(f"g.die.{colour}", art(f"die-{colour}"), symbol)
