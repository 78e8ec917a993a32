"""The names in an address, and the players here whom they stand for."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from parlour.core.i18n import N_
from parlour.errors import BadOption, quote
from parlour.match import LONGEST_NAME, Seat
from parlour.storage.players import Player, plain

_COMMA = re.compile("[,\uff0c\u3001\u060c]")
"""Also as Chinese, Japanese and Arabic keyboards type it."""
_GARBLED = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


def given(seats: Sequence[Seat], text: str) -> list[Seat]:
    """Name every seat, or only those of people. Raises `BadOption`.

    >>> [seat.name for seat in given([Seat(bot=2), Seat()], " Léa ")]
    ['', 'Léa']
    """
    names = [_checked(tidy(name)) for name in _COMMA.split(text)]
    people = [number for number, seat in enumerate(seats) if not seat.bot]
    if len(names) not in {len(seats), len(people)} and names != [""]:
        why = N_("“names” takes one name for each seat ({players} in all), not “{value}”")
        raise BadOption("name-count", why, players=len(seats), value=quote(text))
    named = dict(zip(people if len(names) == len(people) else range(len(seats)), names))  # noqa: B905
    return [seat._replace(name=named.get(number, "")) for number, seat in enumerate(seats)]


def recognised(seats: Sequence[Seat], players: Sequence[Player]) -> list[Seat]:
    """Seat each player whose name a guest has, unless another player has it too."""
    found = list(seats)
    for number, seat in enumerate(seats):
        alike = [it for it in players if seat.name and plain(it.name) == plain(seat.name)]
        if len(alike) == 1 and not seat.bot and all(it.player != alike[0].id for it in found):
            found[number] = alike[0].seat(seat.colour)
    return found


def tidy(name: str) -> str:
    """Drop stray spaces, and join each accent to its letter."""
    return normalize("NFC", " ".join(name.split()))


def _checked(name: str) -> str:
    if len(name) > LONGEST_NAME:
        why = N_("a name in “names” has {most} letters at most, and “{value}” has more")
        raise BadOption("long-name", why, most=LONGEST_NAME, value=quote(name))
    if _GARBLED.search(name):
        why = N_("“{value}” in “names” has a character that can't be read")
        raise BadOption("garbled-name", why, value=quote(_GARBLED.sub("\ufffd", name)))
    return name
