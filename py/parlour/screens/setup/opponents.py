"""Which computer to play: how it is offered, remembered and seated."""

from collections.abc import Iterable, Mapping

from parlour.computer import my_match
from parlour.core.i18n import _
from parlour.games.spec import GameSpec
from parlour.match import Seat
from parlour.match.seat import PER_LEVEL
from parlour.screens.layout import tappable
from parlour.screens.screen import Context
from parlour.ui.markup import Node, h
from parlour.ui.players import LEVELS, face
from parlour.ui.widgets import aria, unseen

FIRST = Seat(bot=1)
MY_MATCH = Seat(bot=1, strength=PER_LEVEL)
"""Stands in for “My match”, whose strength is picked only when the game starts."""


def read(entry: Mapping[str, object]) -> Seat | None:
    """Find the computer in a stored seat, if it holds one."""
    if entry.get("strength"):
        return MY_MATCH
    return next((Seat(bot=level) for level in LEVELS if level == entry.get("bot")), None)


def seated(context: Context, game: GameSpec, seat: Seat, people: Iterable[str]) -> Seat:
    """Settle how strongly a computer plays against the people with these ids."""
    if not seat.strength:
        return seat
    return my_match.seat_for(context.results.summaries(), game, people, seat.colour)


def note(seat: Seat) -> str:
    """Say what to expect of a computer."""
    return "" if seat.strength else _(LEVELS[seat.bot][1])


def draw(number: int, seat: Seat) -> Node:
    """Offer every computer for a seat."""
    matched = tappable(
        ".person.my-match",
        f"match {number}",
        face(5),
        h("span", h("b", _(my_match.NAME)), h("small", _(my_match.PROMISE))),
        aria_pressed=aria(seat.strength),
    )
    return h("div.opponents", (_level(number, seat, level) for level in LEVELS), matched)


def _level(number: int, seat: Seat, level: int) -> Node:
    name, note = map(_, LEVELS[level])
    return tappable(
        ".person",
        f"level {number} {level}",
        face(3 * level),
        h("bdi", name, aria_hidden="true"),
        h("span.might", [h("i")] * level),
        unseen(_("{name}, computer level {level}: {note}", name=name, level=level, note=note)),
        aria_pressed=aria(seat.bot == level and not seat.strength),
    )
