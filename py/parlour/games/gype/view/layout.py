"""Where things lie on the drawn board, for whoever sits at the bottom. Its middle is the origin."""

from typing import NamedTuple

from parlour.games.gype.dice import Die
from parlour.games.gype.grid import Side, offset, seating
from parlour.games.gype.rules import State
from parlour.games.gype.view import pieces
from parlour.ui.canvas import CELL, Box, Point
from parlour.ui.markup import Node
from parlour.ui.table import Scene

HEM = 0.072
"""As a share of `Layout.reach`, so that one zoom in the stylesheet crops it at every size."""
EDGES = {(0, 1): 0, (1, 0): 1, (0, -1): 2, (-1, 0): 3}
"""Where a side lies unturned, by its forward, in quarter turns clockwise from the bottom."""


class Layout(NamedTuple):
    """Who sits where, in which colour, and from which side the board is seen."""

    sides: tuple[Side, ...]
    colours: tuple[str, ...]
    bottom: Side
    face_to_face: bool

    @property
    def reach(self) -> int:
        """From the middle to the outer edge of a home row."""
        return (self.bottom.size + 2) * CELL // 2

    @property
    def frame(self) -> Box:
        """The whole cloth."""
        half = round(self.reach * (1 + HEM))
        return -half, -half, 2 * half, 2 * half

    def place(self, square: int) -> tuple[int, int]:
        """A square's column and row on the screen."""
        files, ranks = offset(self.bottom.corner, square)
        right = self.bottom.heading(1, 0)
        return files * right[0] + ranks * right[1], self.bottom.goal - self.bottom.row_of(square)

    def centre(self, square: int) -> Point:
        column, row = self.place(square)
        return (column + 0.5) * CELL - self.reach, (row + 0.5) * CELL - self.reach

    def angle(self, seat: int) -> int:
        """Which way is forward for a seat, in degrees clockwise from up."""
        return 90 * (EDGES[self.sides[seat].forward] - EDGES[self.bottom.forward]) % 360

    def has_arrived(self, die: Die, square: int) -> bool:
        """Whether a die on that square is in its goal row."""
        return self.sides[die.seat].row_of(square) == self.bottom.goal

    def die(self, die: Die) -> Node:
        """Draw a die upright, or face to face as its owner sees it."""
        colour, angle = self.colours[die.seat], self.angle(die.seat)
        return pieces.die(colour, die.face, angle, upright=not self.face_to_face)


def layout_of(state: State, scene: Scene) -> Layout:
    """Seat a lone person at the bottom, and otherwise south; then turn the board as asked."""
    here = (n for n, seat in enumerate(scene.seats) if not seat.bot and n not in scene.elsewhere)
    people = [state.sides[seat] for seat in here]
    colours = tuple(seat.colour for seat in scene.seats)
    unturned = EDGES[people[0].forward] if len(people) == 1 else 0
    bottom = seating(len(EDGES), state.size)[(unturned - scene.turned) % len(EDGES)]
    return Layout(state.sides, colours, bottom, scene.face_to_face)
