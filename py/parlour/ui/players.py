"""How people and computer players are named and pictured."""

from collections.abc import Sequence
from functools import cache, lru_cache

from parlour.core.i18n import N_, _, isolated
from parlour.match import Seat
from parlour.ui.markup import Node, h
from parlour.ui.pictures import PICTURES
from parlour.ui.widgets import art, picture

COLOUR_NAMES = {"red": N_("Red"), "blue": N_("Blue"), "yellow": N_("Yellow"), "green": N_("Green")}
LEVELS = {1: N_("Pip"), 2: N_("Clover"), 3: N_("Rusty"), 4: N_("Minerva")}
"""Each level's name."""
FIRST_LEVEL = Seat(bot=1).rung
"""The rung whose face stands for the computer."""
# Translators: a computer player on a weak day, such as “Sleepy Pip”. It must suit every name.
_SLEEPY = N_("Sleepy {name}")
# Translators: a computer player on a middling day. It must suit every name.
_PLAYFUL = N_("Playful {name}")
_MOODS = _SLEEPY, _PLAYFUL, ""
"""Each character stands on three rungs. On the highest it plays at its level."""


def name_of(seat: Seat, table: Sequence[Seat] = ()) -> str:
    """What to call a player. Twin computers at one table are told apart by their colours."""
    colour = _(COLOUR_NAMES[seat.colour])
    if seat.name or not seat.bot:
        return isolated(seat.name) or colour
    name = rung_name(seat.rung)
    twins = sum(not it.name and it.rung == seat.rung for it in table) > 1
    return f"{name} ({colour})" if twins else name


def rung_name(rung: int) -> str:
    character, mood = divmod(rung - 1, len(_MOODS))
    name = _(LEVELS[character + 1])
    return _(_MOODS[mood], name=name) if _MOODS[mood] else name


def names_of(seats: Sequence[Seat]) -> list[str]:
    return [name_of(seat, seats) for seat in seats]


@cache
def token(colour: str) -> Node:
    """Draw a player's mark, which has a shape of its own as well as a colour."""
    return picture(f"token.{colour}", art(f"die-{colour}"))


def head_of(seat: Seat) -> str:
    """Name the art that is a seat's face. Each colour has a guest of its own."""
    if seat.bot:
        return f"rung-{seat.rung}"
    return seat.picture if seat.picture in PICTURES else f"guest-{seat.colour}"


@lru_cache(maxsize=128)
def avatar(seat: Seat, piece: str = "") -> Node:
    """Draw whoever plays a seat, on their mark. Every face at the table is drawn here.

    A computer that is given a `piece` name can react in a timeline.
    """
    drawn = _lively(seat, piece) if piece and seat.bot else art(head_of(seat))
    head = h("g", drawn, transform="scale(.8)")
    return picture(f"token.avatar.{seat.colour}", art(f"die-{seat.colour}"), head)


def _lively(seat: Seat, piece: str) -> Node:
    character = 1 + (seat.rung - 1) // len(_MOODS)
    looks = {"glad": f"glad-{character}", "amazed": f"amazed-{character}", "heart": "kind-heart"}
    hidden = (h("g", art(looks[it]), opacity="0", data_piece=f"{piece}-{it}") for it in looks)
    return h("g", art(head_of(seat)), hidden, data_piece=piece)


def level_face(level: int) -> Node:
    return face(Seat(bot=level).rung)


@cache
def face(rung: int) -> Node:
    """Draw the face of the computer on a rung, or for 0 a person."""
    return picture("face", art(f"rung-{rung}"))
