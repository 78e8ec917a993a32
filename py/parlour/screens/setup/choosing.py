"""The dialogs that fill a seat: every face to tap, and a new player made on the spot."""

from collections.abc import Callable, Sequence

from parlour.computer import my_match
from parlour.core.i18n import _
from parlour.match import LONGEST_NAME, Seat
from parlour.screens.commands import command
from parlour.screens.dialogs import player_picker
from parlour.screens.layout import Titled
from parlour.screens.screen import Dialog, Screen
from parlour.screens.setup import names
from parlour.storage.players import Player
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.pictures import PICTURES, picture_name, rarest
from parlour.ui.players import LEVELS, avatar, face
from parlour.ui.widgets import aria, art, button, icon, picture, unseen


class Sitters(Dialog):
    """Asks who takes a seat."""

    name = "sitters"

    def __init__(self, screen: Screen, seats: Callable[[], Sequence[Seat]], number: int) -> None:
        super().__init__(screen)
        self._seats, self._number = seats, number

    def draw(self) -> Titled:
        context, number = self.context, self._number
        seat = self._seats()[number]
        is_guest = not (seat.bot or seat.player)
        anyone = (
            player_picker.tile(
                face(0), player_picker.called(None), f"level {number} 0", chosen=is_guest
            ),
            player_picker.tile(h("span.newcomer", icon("newcomer")), _("New player"), "new-player"),
        )
        people = player_picker.grid(
            context.players.everyone(), f"seat {number}", seat.player, before=anyone
        )
        levels = (_level(number, seat, level) for level in LEVELS)
        matched = h(
            "button.person.my-match",
            picture("face", art("level-match")),
            h("span", h("b", _(my_match.NAME)), h("small", _(my_match.PROMISE))),
            type="button",
            data_do=f"match {number}",
            aria_pressed=aria(seat.strength),
        )
        computers = h(
            "section.computers", h("h3", _("The computer")), h("div.people", levels), matched
        )
        return Titled(_("Who is player {number}?", number=number + 1), (people, computers))

    @command("new-player")
    def on_new_player(self) -> None:
        seat, others = self._seats()[self._number], self.context.players.everyone()
        picture = rarest(PICTURES, (player.picture for player in others))
        draft = Player("", "" if seat.player else seat.name, picture, seat.colour)
        self.screen.dialog = Newcomer(self.screen, draft, self._number)


class Newcomer(Dialog):
    """Asks for a name and a picture, neither of which is needed, and seats the new player."""

    name = "newcomer"

    def __init__(self, screen: Screen, draft: Player, number: int) -> None:
        super().__init__(screen)
        self._draft, self._number = draft, number

    def draw(self) -> Titled:
        context, draft = self.context, self._draft
        name = forms.field(
            _("Name"),
            "newcomer",
            draft.name,
            type="text",
            maxlength=LONGEST_NAME,
            placeholder=picture_name(draft.picture),
        )
        pictures = (
            player_picker.tile(
                avatar(Seat(colour=draft.colour, picture=it)),
                picture_name(it),
                f"picture {it}",
                chosen=it == draft.picture,
            )
            for it in PICTURES
        )
        done = button(_("That's me"), "join", symbol="tick", style=".primary")
        warning = player_picker.namesake_warning(context, draft)
        return Titled(_("New player"), (name, warning, h("div.people", pictures), done))

    @command("newcomer")
    def on_newcomer(self, name: str) -> None:
        self._draft = self._draft._replace(name=name)

    @command("picture")
    def on_picture(self, picture: str) -> None:
        self._draft = self._draft._replace(picture=picture)

    @command("join")
    def on_join(self) -> None:
        self.close()
        draft, name = self._draft, names.tidy(self._draft.name)
        player = player_picker.new_player(self.context, name, draft.picture, draft.colour)
        self.screen.run("seat", [str(self._number), player.id])


def _level(number: int, seat: Seat, level: int) -> Node:
    name, note = map(_, LEVELS[level])
    said = _("{name}, computer level {level}: {note}", name=name, level=level, note=note)
    return h(
        "button.person",
        face(level),
        h("bdi", name, aria_hidden="true"),
        h("span.might", [h("i")] * level),
        unseen(said),
        type="button",
        data_do=f"level {number} {level}",
        aria_pressed=aria(seat.bot == level and not seat.strength),
    )
