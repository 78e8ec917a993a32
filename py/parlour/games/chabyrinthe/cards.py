"""Gutter cards. A card is named by the sides that its gutters join, such as `NE` or `NS-EW`."""

from functools import cache

SIDES = "NESW"
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
ANGLES = (90, 180, 270)

ORIENTATIONS = {
    "elbow": ("NE", "ES", "SW", "NW"),
    "straight": ("NS", "EW"),
    "tee": ("NES", "ESW", "NSW", "NEW"),
    "bends": ("NE-SW", "NW-ES"),
    "bridge": ("NS-EW",),
    "cross": ("NESW",),
}
"""Each shape's cards, every one a quarter turn clockwise from the one before."""

SHAPES = tuple(ORIENTATIONS)
SHAPE_OF = {card: shape for shape, cards in ORIENTATIONS.items() for card in cards}


@cache
def turned(card: str, angle: int) -> str:
    """Rotate a card clockwise.

    >>> turned("NE", 90), turned("NE-SW", 180)
    ('ES', 'NE-SW')
    """
    cards = ORIENTATIONS[SHAPE_OF[card]]
    return cards[(cards.index(card) + angle // 90) % len(cards)]


@cache
def gutter_at(card: str, side: str) -> str:
    """Return the sides of the gutter that opens on `side`, or nothing if none does."""
    return next((gutter for gutter in card.split("-") if side in gutter), "")
