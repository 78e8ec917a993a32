"""What can happen in Table Gype. Squares are numbers, as in the state."""

from typing import NamedTuple

from parlour.games.gype.dice import Die


class Dealt(NamedTuple):
    """Random draw gave a seat its faces."""

    seat: int
    faces: str


class LinedUp(NamedTuple):
    """A seat filled its starting row, from its own left."""

    seat: int
    faces: str


class Stepped(NamedTuple):
    """A die moved one square."""

    die: Die
    origin: int
    target: int


class Hopped(NamedTuple):
    """A die hopped over another."""

    die: Die
    origin: int
    target: int
    over: int


class Leapt(NamedTuple):
    """A Hat leapt, crossing the two squares `via`."""

    die: Die
    origin: int
    target: int
    via: tuple[int, int]


class PickedUp(NamedTuple):
    """A player chose to roll a die of their own."""

    die: Die
    square: int


class Rolled(NamedTuple):
    """A die, given as it was before, now shows `face`."""

    die: Die
    square: int
    face: str


class Stopped(NamedTuple):
    """A player ended a chain that could have gone on."""

    seat: int


class Blocked(NamedTuple):
    """Under the blocked-row rule, a seat will win in this many more turns."""

    seat: int
    turns_left: int
