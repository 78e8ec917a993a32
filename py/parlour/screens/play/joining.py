"""The question that seats a device in a match played by link."""

from collections.abc import Sequence

from parlour.core.i18n import _, isolated, listed
from parlour.match import Match, Seat
from parlour.screens.layout import Titled, tappable
from parlour.screens.play.table_screen import TableScreen
from parlour.screens.screen import Dialog
from parlour.storage.players import Player, Roster, plain
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import COLOUR_NAMES, avatar, name_of
from parlour.ui.widgets import button


class Invitation(Dialog):
    """Asks whoever has opened a link who they are."""

    name = "invitation"
    screen: TableScreen

    def __init__(self, screen: TableScreen, free: Sequence[int], contested: Sequence[int]) -> None:
        super().__init__(screen)
        self._free = free
        """The seats that the link's sender doesn't play, the likeliest first."""
        self._contested = contested
        """This device's seats, for which the link holds somebody else's moves."""

    def draw(self) -> Titled:
        match, roster = self.screen.match, self.context.players
        if self._contested:
            names = listed([name_of(match.seats[seat]) for seat in self._contested])
            note = h("p", _("Another device has also moved for {players}.", players=names))
            return Titled(_("Who are you?"), (note, _everyone(match, roster)))
        likeliest, *others = self._free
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
            if len(self._free) < len(match.seating.people)
            else None,
            _watch(),
        )
        return Titled(title, h("div.menu-items", answers))


class ChooseSeat(Dialog):
    """Offers every person's seat, and none."""

    name = "joining"
    screen: TableScreen

    def draw(self) -> Titled:
        return Titled(_("Who are you?"), _everyone(self.screen.match, self.context.players))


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
    answer = tappable(f".button{style}", do, content)
    if not player:
        return answer
    other = _("I'm another {player}: play as a guest", player=isolated(seat.name))
    return answer, button(other, f"sit-as-guest {number}", symbol="people")


def _watch() -> Node:
    return button(_("Just watch"), "watch", symbol="film")


def _colour(seat: Seat) -> str:
    return _(COLOUR_NAMES[seat.colour])
