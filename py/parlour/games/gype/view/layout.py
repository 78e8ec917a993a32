"""Where things lie on the drawn board, for whoever sits at the bottom."""

from typing import NamedTuple

from parlour.games.gype.dice import Die
from parlour.games.gype.grid import GOAL, SEATING, SOUTH, WIDTH, Side, offset
from parlour.games.gype.rules import State
from parlour.games.gype.view import pieces
from parlour.ui.canvas import CELL, Box, Point
from parlour.ui.markup import Node
from parlour.ui.table import Scene

HEM = 36
FRAME: Box = (-HEM, -HEM, WIDTH * CELL + 2 * HEM, WIDTH * CELL + 2 * HEM)
CLOCKWISE = SEATING[4]
_ANGLES = {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}


class Layout(NamedTuple):
    """Who sits where, in which colour, and from which side the board is seen."""

    sides: tuple[Side, ...]
    colours: tuple[str, ...]
    bottom: Side = SOUTH

    def place(self, square: int) -> tuple[int, int]:
        """A square's column and row on the screen."""
        files, ranks = offset(self.bottom.corner, square)
        right = self.bottom.heading(1, 0)
        return files * right[0] + ranks * right[1], GOAL - self.bottom.row_of(square)

    def centre(self, square: int) -> Point:
        column, row = self.place(square)
        return (column + 0.5) * CELL, (row + 0.5) * CELL

    def angle(self, seat: int) -> int:
        """Which way is forward for a seat, in degrees clockwise from up."""
        return (_ANGLES[self.sides[seat].forward] - _ANGLES[self.bottom.forward]) % 360

    def die(self, die: Die) -> Node:
        """Draw a die as its owner faces."""
        return pieces.die(self.colours[die.seat], die.face, self.angle(die.seat))


def layout_of(state: State, scene: Scene) -> Layout:
    """Seat a lone person at the bottom, and otherwise south; then turn the board as asked."""
    here = (n for n, seat in enumerate(scene.seats) if not seat.bot and n not in scene.elsewhere)
    people = [state.sides[seat] for seat in here]
    colours = tuple(seat.colour for seat in scene.seats)
    unturned = CLOCKWISE.index(people[0] if len(people) == 1 else SOUTH)
    return Layout(state.sides, colours, CLOCKWISE[(unturned - scene.turned) % len(CLOCKWISE)])
