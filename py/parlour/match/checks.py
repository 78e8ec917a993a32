"""What a match may hold. A `Match` and the reader of game files both ask here.

So whatever can be written can be read.
"""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from parlour.core import dates, limits
from parlour.core.i18n import N_
from parlour.errors import BadOption
from parlour.game import HIGHEST_LEVEL
from parlour.match.seat import COLOURS, PER_LEVEL, Seat

LONGEST_NAME = 40

ID_PATTERN = r"[A-Za-z0-9_-]{1,64}"
_Value = TypeVar("_Value")


class BadField(BadOption):
    """A value that no game file may hold."""


def wrong(field: str) -> BadField:
    return BadField("bad-field", N_("a match can't have that “{name}”"), name=field)


def typed(field: str, value: object, kind: type[_Value]) -> _Value:
    """Check for exactly that type: to `isinstance`, True is a number."""
    if type(value) is not kind:
        raise wrong(field)
    return value


def number(field: str, value: object, most: int) -> int:
    if not 0 <= (whole := typed(field, value, int)) <= most:
        raise wrong(field)
    return whole


def identifier(field: str, value: object) -> str:
    """Check an id, which must be safe in an address."""
    if not re.fullmatch(ID_PATTERN, text := typed(field, value, str)):
        raise wrong(field)
    return text


def name(value: object) -> str:
    if len(text := typed("name", value, str)) > LONGEST_NAME:
        raise wrong("name")
    return text


def date(field: str, value: object) -> str:
    """Check an ISO time, and spell it as game files do."""
    text = typed(field, value, str)
    try:
        return dates.tidy(text)
    except ValueError as cause:
        raise wrong(field) from cause


def script(actions: Iterable[object]) -> tuple[str, ...]:
    """Check the form of a script. Whether its chance can happen shows only in play."""
    checked = tuple(typed("script", action, str) for action in actions)
    if len(checked) > limits.ACTIONS:
        raise wrong("script")
    return checked


def seats(seated: Sequence[Seat], players: int) -> tuple[Seat, ...]:
    """Check that there is a seat for each player, each in a colour of its own."""
    if len(seated) != players:
        raise BadOption(
            "seat-count",
            N_("the seats ({seats}) don't match the players ({players})"),
            seats=len(seated),
            players=players,
        )
    for seat in seated:
        name(seat.name)
        typed("colour", seat.colour, str)
        number("bot", seat.bot, HIGHEST_LEVEL)
        number("strength", seat.strength, HIGHEST_LEVEL * PER_LEVEL)
        if seat.picture:
            identifier("picture", seat.picture)
        if seat.player:
            identifier("player", seat.player)
    if len({seat.colour for seat in seated} & {*COLOURS}) != players:
        raise wrong("colour")
    return tuple(seated)


def elsewhere(away: Iterable[object], players: int) -> tuple[int, ...]:
    """Check the numbers of the seats that are played on other devices, and sort them."""
    numbers = sorted(number("elsewhere", seat, players - 1) for seat in away)
    if len({*numbers}) != len(numbers):
        raise wrong("elsewhere")
    return tuple(numbers)
