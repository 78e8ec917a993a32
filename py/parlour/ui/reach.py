"""How the ghost hand reaches a target: from the player's side, and without leaving the screen."""

from math import cos, radians, sin

from parlour.ui.canvas import Box, Point

_SLANTS = (-25, 25, -65, 65, -110, 110, -155, 155)
"""Degrees clockwise from straight ahead, the most natural for a right hand first."""


def angle(target: Box, screen: Point, length: float, edge: int) -> int:
    """Turn a hand that points up, with its fingertip on a target, so that its wrist shows.

    `edge` is where the player sits, in quarter turns clockwise from the bottom.

    >>> [angle((180, 300, 40, 40), (400, 640), 80, edge) for edge in range(4)]
    [-25, 65, 155, 245]
    >>> angle((350, 590, 40, 40), (400, 640), 80, 0)
    110
    """
    left, top, width, height = target

    def shows(degrees: int) -> bool:
        x = left + width / 2 - length * sin(radians(degrees))
        y = top + height / 2 + length * cos(radians(degrees))
        return 0 <= x <= screen[0] and 0 <= y <= screen[1]

    angles = [90 * edge + slant for slant in _SLANTS]
    return next(filter(shows, angles), angles[0])
