"""A QR code, from `segno`. The build puts its encoder in the site; the library doesn't need it."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from segno import encoder

from parlour.ui.markup import Node, h

LONGEST = 1200
"""A longer text makes a code too fine for one phone to read off another."""
_QUIET_ZONE = 4


@lru_cache(maxsize=1)
def draw(text: str, label: str) -> Node:
    """Draw the code. Compressed text looks random under any mask, so none is searched for."""
    encode: Any = encoder.encode
    rows = encode(text.encode(), error="l", mask=2, micro=False).matrix
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len([*run])
            runs += [f"M{x} {y}h{width}v1h-{width}z"] * dark
            x += width
    side = len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg.qr",
        # Drawn, since a background is neither printed nor kept under forced colours.
        h("rect", x=-_QUIET_ZONE, y=-_QUIET_ZONE, width=side, height=side, fill="#fff"),
        h("path", d="".join(runs)),
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}",
        role="img",
        aria_label=label,
    )
