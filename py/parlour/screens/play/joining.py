"""The question that seats a device in a match played by link."""

from collections.abc import Sequence

from parlour.core.i18n import _, isolated, listed
from parlour.match import Match, Seat
from parlour.screens.layout import Titled, tappable
from parlour.screens.play.table_screen import TableScreen
from parlour.screens.screen import Dialog
from parlour.storage.players import Player, Roster, plain
from parlour.ui.markup import Child, h, when
from parlour.ui.players import COLOUR_NAMES, avatar, name_of
from parlour.ui.widgets import button


class ChooseSeat(Dialog):
    """Offers every person's seat, and none."""

    name = "joining"
    screen: TableScreen
    likeliest: int | None = None
    contested: Sequence[int] = ()
    """This device's seats, for which a link holds somebody else's moves."""
    groups: Sequence[Sequence[int]] = ()
    """People who share a device, and so can answer together."""

    def draw(self) -> Titled:
        match, roster = self.screen.match, self.context.players
        names = _names(match, self.contested)
        note = names and h("p", _("Another device has also moved for {players}.", players=names))
        seats = sorted(match.seating.people, key=lambda seat: seat != self.likeliest)
        together = (
            button(
                _("We are {players}", players=_names(match, group)),
                f"sit-together {number}",
                symbol="people",
            )
            for number, group in enumerate(self.groups)
        )
        answers = (
            together,
            (_answer(match, roster, seat, likeliest=seat == self.likeliest) for seat in seats),
            button(_("Just watch"), "watch", symbol="film"),
        )
        return Titled(_("Who are you?"), (note or None, h("div.menu-items", answers)))


def recognise(match: Match, number: int, roster: Roster) -> None:
    """Give a seat taken here to the player whom its button showed."""
    if player := _namesake(match.seats[number], roster):
        match.introduce(number, player.seat())


def _namesake(seat: Seat, roster: Roster) -> Player | None:
    """A link names nobody's id, so find the one player here who has a seat's name."""
    name = plain(seat.name)
    namesakes = [it for it in roster.everyone() if plain(it.name) == name]
    return namesakes[0] if name and len(namesakes) == 1 and not seat.player else None


def _names(match: Match, seats: Sequence[int]) -> str:
    return listed([name_of(match.seats[seat]) for seat in seats]) if seats else ""


def _answer(match: Match, roster: Roster, number: int, *, likeliest: bool) -> Child:
    seat, do = match.seats[number], f"sit {number}"
    words = (
        _("I'm {player}, playing {colour}", player=seat.name, colour=_colour(seat))
        if seat.name
        else _("I'm playing {colour}", colour=_colour(seat))
    )
    player = _namesake(seat, roster)
    content = avatar(player.seat(seat.colour) if player else seat), h("span", words)
    answer = tappable(".button" + when(primary=likeliest), do, content)
    if not player:
        return answer
    other = _("I'm another {player}: play as a guest", player=isolated(seat.name))
    return answer, button(other, f"sit-as-guest {number}", symbol="people")


def _colour(seat: Seat) -> str:
    return _(COLOUR_NAMES[seat.colour])
