"""The seats of a new match as they are drawn, who starts, and the way of sitting."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.computer import my_match
from parlour.core.i18n import _
from parlour.games.head_starts import STEPS
from parlour.match import LONGEST_NAME, Seat
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.players import COLOUR_NAMES, LEVELS, avatar, name_of, token
from parlour.ui.widgets import art, icon, picture, unseen

FACE_TO_FACE, SIDE_BY_SIDE = "face", "side"


class HeadStart(NamedTuple):
    """One seat's head start."""

    step: int
    gives: str


def rows(seats: Sequence[Seat], head_starts: Sequence[HeadStart]) -> Node:
    """Draw a row for each seat, with its head start if the game has any."""
    drawn = (
        h(
            f"div.chair.{seat.colour}",
            _face(number, seats),
            _name(number, seat),
            None if seat.player else _colour(number, seat),
            h("small.promise", _(my_match.PROMISE)) if seat.strength else None,
            _head_start(number, seats, head_starts[number]) if head_starts else None,
        )
        for number, seat in enumerate(seats)
    )
    return h("div.seats", drawn)


def starters(question: str, seats: Sequence[Seat], first: int) -> Node | None:
    """Ask who starts, unless there is only one player."""
    options = {
        str(number): (avatar(seat), h("span", name_of(seat, seats)))
        for number, seat in enumerate(seats)
    }
    choice = forms.choice(question, "first", str(first), options, style=".starters")
    return choice if len(seats) > 1 else None


def sitting(seats: Sequence[Seat], *, face_to_face: bool) -> Node | None:
    """Ask how people sit round the device, if there are two or more of them."""
    ways = {SIDE_BY_SIDE: _("Side by side"), FACE_TO_FACE: _("Face to face")}
    options = {
        way: (picture("plan", art(f"sitting-{way}")), h("span", name)) for way, name in ways.items()
    }
    chosen = FACE_TO_FACE if face_to_face else SIDE_BY_SIDE
    choice = forms.choice(_("How do you sit?"), "sitting", chosen, options, style=".sitting")
    return choice if sum(not seat.bot for seat in seats) > 1 else None


def _face(number: int, seats: Sequence[Seat]) -> Node:
    name = name_of(seats[number], seats)
    change = _("Player {number}: {player}. Change", number=number + 1, player=name)
    return h(
        "button.sitter",
        avatar(seats[number]),
        h("span", icon("swap")),
        type="button",
        key="face",
        data_do=f"choose {number}",
        aria_label=change,
        title=change,
    )


def _head_start(number: int, seats: Sequence[Seat], head_start: HeadStart) -> Node:
    options = {
        str(step): ([icon("star")] * step or icon("even"), unseen(_(name)))
        for step, name in enumerate(STEPS)
    }
    legend = _("Head start for {player}", player=name_of(seats[number], seats))
    return h(
        "div.head-start",
        forms.choice(legend, f"head-start {number}", str(head_start.step), options),
        h("p", h("b", _(STEPS[head_start.step])), " ", head_start.gives, aria_live="polite"),
        key="head-start",
    )


def _colour(number: int, seat: Seat) -> Node:
    colour = _(COLOUR_NAMES[seat.colour])
    change = _("Player {number}'s colour: {colour}. Change it", number=number + 1, colour=colour)
    return h(
        "button.button.round",
        token(seat.colour),
        type="button",
        data_do=f"colour {number}",
        aria_label=change,
        title=change,
    )


def _name(number: int, seat: Seat) -> Node:
    if seat.bot or seat.player:
        note = h("small", _(LEVELS[seat.bot][1])) if seat.bot and not seat.strength else None
        # A finger may aim at the name. The keyboard has the face.
        return h("span.called", h("bdi", name_of(seat)), note, data_do=f"choose {number}")
    return h(
        "input",
        type="text",
        value=seat.name,
        placeholder=_(COLOUR_NAMES[seat.colour]),
        maxlength=LONGEST_NAME,
        autocomplete="off",
        dir="auto",
        aria_label=_("Player {number}'s name", number=number + 1),
        data_edit=f"name {number}",
    )
