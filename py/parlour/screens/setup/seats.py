"""Who sits at a new match, and how: the seats, who starts, and the way of sitting."""

from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.match import COLOURS, LONGEST_NAME, Seat, usual_seats
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.players import COLOUR_NAMES, LEVELS, name_of, token
from parlour.ui.widgets import art, picture

FACE_TO_FACE, SIDE_BY_SIDE = "face", "side"


def rows(seats: Sequence[Seat]) -> Node:
    """Draw a row for each seat."""
    return h("div.seats", (_row(number, seat) for number, seat in enumerate(seats)))


def starters(question: str, seats: Sequence[Seat], first: int) -> Node | None:
    """Ask who starts, unless there is only one player."""
    options = {
        str(number): (token(seat.colour, seat.bot), h("span", name_of(seat, seats)))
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


def remembered(stored: list[object]) -> list[Seat]:
    """Read last time's seats. Unless there is one of each colour, give the usual ones."""
    entries = [entry for entry in stored if isinstance(entry, dict)]
    seats = [
        Seat(
            str(it.get("name", ""))[:LONGEST_NAME],
            str(it.get("colour")),
            next((level for level in LEVELS if level == it.get("bot")), 0),
        )
        for it in entries
    ]
    whole = sorted(seat.colour for seat in seats) == sorted(COLOURS)
    return seats if whole else list(usual_seats(len(COLOURS)))


def _row(number: int, seat: Seat) -> Node:
    return h(
        f"div.seat.{seat.colour}",
        _colour(number, seat),
        _name(number, seat),
        forms.level(number, seat.bot),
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
    if seat.bot:
        return h("span", h("b", name_of(seat)), h("small", _(LEVELS[seat.bot][1])))
    return h(
        "input",
        type="text",
        value=seat.name,
        placeholder=_(COLOUR_NAMES[seat.colour]),
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=_("Player {number}'s name", number=number + 1),
        data_edit=f"name {number}",
    )
