"""How the ghost hand reaches a target: from the player's side, and without leaving the screen.

An `edge` is where the player sits, in quarter turns clockwise from the bottom.
"""

from math import cos, radians, sin

from parlour.ui.canvas import Box, Point

_SLANTS = (-25, 25, -65, 65, -110, 110, -155, 155)
"""Degrees clockwise from straight ahead, the most natural for a right hand first."""
_RIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""Which way is the player's right, from each edge."""


def middle(target: Box) -> Point:
    left, top, width, height = target
    return left + width / 2, top + height / 2


def fingertip(target: Box, edge: int) -> Point:
    """Touch a target to the right of its middle, so that its picture and word still show.

    >>> [fingertip((0, 0, 200, 40), edge) for edge in (0, 2)]
    [(188.0, 20.0), (12.0, 20.0)]
    """
    left, top, width, height = target
    margin, (across, down) = 0.3 * min(width, height), _RIGHT[edge]
    x, y = width / 2, height / 2
    return left + x + across * (x - margin), top + y + down * (y - margin)


def angle(tip: Point, screen: Point, length: float, edge: int) -> int:
    """Turn a hand that points up about its fingertip, so that its wrist shows.

    >>> [angle((200, 320), (400, 640), 80, edge) for edge in range(4)]
    [-25, 65, 155, 245]
    >>> angle((370, 610), (400, 640), 80, 0)
    110
    """

    def shows(degrees: int) -> bool:
        x, y = tip[0] - length * sin(radians(degrees)), tip[1] + length * cos(radians(degrees))
        return 0 <= x <= screen[0] and 0 <= y <= screen[1]

    angles = [90 * edge + slant for slant in _SLANTS]
    return next(filter(shows, angles), angles[0])
