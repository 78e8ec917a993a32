"""What can happen in Chabyrinthe. Cells, slots and cats are numbers, as in the state."""

from typing import NamedTuple

from parlour.games.chabyrinthe.grid import Crossing


class Dealt(NamedTuple):
    """The cards were laid out."""

    board: tuple[str, ...]


class Turned(NamedTuple):
    """A card was rotated clockwise."""

    seat: int
    cell: int
    angle: int


class Reached(NamedTuple):
    """A player reached for the pile, and must now push."""

    seat: int


class Drew(NamedTuple):
    """The drawn card was turned over."""

    seat: int
    shape: str


class Pushed(NamedTuple):
    """A row or column slid along."""

    seat: int
    slot: int
    card: str
    ejected: str


class CatWon(NamedTuple):
    """A cat walked from its slot to the home that stood at `home`."""

    seat: int
    cat: int
    slot: int
    home: int
    path: tuple[Crossing, ...]


class HomeMoved(NamedTuple):
    """The first or second home moved on."""

    home: int
    origin: int
    slot: int


class CatArrived(NamedTuple):
    """A new cat was turned up."""

    cat: int
    slot: int
