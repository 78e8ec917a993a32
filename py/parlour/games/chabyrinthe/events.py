"""What can happen in Chabyrinthe. Cells, slots and cats are numbers, as in the state."""

from typing import NamedTuple

from parlour.core.events import event
from parlour.games.chabyrinthe.grid import Crossing


@event
class Dealt(NamedTuple):
    """The cards were laid out."""

    board: tuple[str, ...]


@event
class Turned(NamedTuple):
    """A card was rotated clockwise."""

    seat: int
    cell: int
    angle: int


@event
class Reached(NamedTuple):
    """A player reached for the pile, and must now push."""

    seat: int


@event
class Drew(NamedTuple):
    """The drawn card was turned over."""

    seat: int
    shape: str


@event
class Pushed(NamedTuple):
    """A row or column slid along."""

    seat: int
    slot: int
    card: str
    ejected: str


@event
class CatWon(NamedTuple):
    """A cat walked from its slot to the home that stood at `home`."""

    seat: int
    cat: int
    slot: int
    home: int
    path: tuple[Crossing, ...]


@event
class HomeMoved(NamedTuple):
    """The first or second home moved on."""

    home: int
    origin: int
    slot: int


@event
class CatArrived(NamedTuple):
    """A new cat was turned up."""

    cat: int
    slot: int
