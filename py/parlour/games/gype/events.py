"""What can happen in Table Gype. Squares are numbers, as in the state."""

from typing import NamedTuple

from parlour.core.events import event
from parlour.games.gype.dice import Die


@event
class Dealt(NamedTuple):
    """Random draw gave a seat its faces."""

    seat: int
    faces: str


@event
class LinedUp(NamedTuple):
    """A seat filled its starting row, from its own left."""

    seat: int
    faces: str


@event
class Stepped(NamedTuple):
    """A die moved one square."""

    die: Die
    origin: int
    target: int


@event
class Hopped(NamedTuple):
    """A die hopped over another."""

    die: Die
    origin: int
    target: int
    over: int


@event
class Leapt(NamedTuple):
    """A Hat leapt, crossing the two squares `via`."""

    die: Die
    origin: int
    target: int
    via: tuple[int, int]


@event
class PickedUp(NamedTuple):
    """A player chose to roll a die of their own."""

    die: Die
    square: int


@event
class Rolled(NamedTuple):
    """A die, given as it was before, now shows `face`."""

    die: Die
    square: int
    face: str


@event
class Stopped(NamedTuple):
    """A player ended a chain that could have gone on."""

    seat: int


@event
class Blocked(NamedTuple):
    """Under the blocked-row rule, a seat will win in this many more turns."""

    seat: int
    turns_left: int
