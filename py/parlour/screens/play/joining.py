"""The question that seats a device in a match played by link."""

from typing import NamedTuple

from parlour.core.i18n import _, isolated, listed
from parlour.match import Match, Seat
from parlour.screens.layout import Dialog
from parlour.storage.players import Player, Roster, plain
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import COLOUR_NAMES, avatar, name_of
from parlour.ui.widgets import button


class Invitation(NamedTuple):
    """What a link says of the seats."""

    free: tuple[int, ...]
    """Those that its sender doesn't play, the likeliest first."""
    contested: tuple[int, ...] = ()
    """This device's, for which it holds somebody else's moves."""


def invitation(match: Match, offer: Invitation, roster: Roster) -> Dialog:
    """Ask whoever has opened a link who they are."""
    if offer.contested:
        names = listed([name_of(match.seats[seat]) for seat in offer.contested])
        note = h("p", _("Another device has also moved for {players}.", players=names))
        return Dialog(_("Who are you?"), (note, _everyone(match, roster)))
    likeliest, *others = offer.free
    seat = match.seats[likeliest]
    title = (
        _("Are you {player}, playing {colour}?", player=seat.name, colour=_colour(seat))
        if seat.name
        else _("Are you playing {colour}?", colour=_colour(seat))
    )
    answers = (
        _answer(match, roster, likeliest, _("Yes, that's me"), ".primary"),
        (_answer(match, roster, other) for other in others),
        button(_("Another seat"), "open joining", symbol="people")
        if len(offer.free) < len(match.seating.people)
        else None,
        _watch(),
    )
    return Dialog(title, h("div.menu-items", answers))


def who(match: Match, roster: Roster) -> Dialog:
    """Offer every person's seat, and none."""
    return Dialog(_("Who are you?"), _everyone(match, roster))


def recognise(match: Match, number: int, roster: Roster) -> None:
    """Give a seat taken here to the player whom its button showed."""
    if player := _namesake(match.seats[number], roster):
        match.introduce(number, player.seat())


def _namesake(seat: Seat, roster: Roster) -> Player | None:
    """A link names nobody's id, so find the one player here who has a seat's name."""
    name = plain(seat.name)
    namesakes = [it for it in roster.everyone() if plain(it.name) == name]
    return namesakes[0] if name and len(namesakes) == 1 and not seat.player else None


def _everyone(match: Match, roster: Roster) -> Node:
    return h(
        "div.menu-items", (_answer(match, roster, seat) for seat in match.seating.people), _watch()
    )


def _answer(match: Match, roster: Roster, number: int, words: str = "", style: str = "") -> Child:
    seat, do = match.seats[number], f"sit {number}"
    words = words or (
        _("I'm {player}, playing {colour}", player=seat.name, colour=_colour(seat))
        if seat.name
        else _("I'm playing {colour}", colour=_colour(seat))
    )
    player = _namesake(seat, roster)
    content = avatar(player.seat(seat.colour) if player else seat), h("span", words)
    answer = h(f"button.button{style}", content, type="button", key=do, data_do=do)
    if not player:
        return answer
    other = _("I'm another {player}: play as a guest", player=isolated(seat.name))
    return answer, button(other, f"sit-as-guest {number}", symbol="people")


def _watch() -> Node:
    return button(_("Just watch"), "watch", symbol="film")


def _colour(seat: Seat) -> str:
    return _(COLOUR_NAMES[seat.colour])
