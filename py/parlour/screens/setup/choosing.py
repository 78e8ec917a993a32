"""The dialogs behind a face: who takes the seat, a new player, and a head start."""

from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.games.head_starts import STEPS
from parlour.match import Seat
from parlour.screens.commands import command
from parlour.screens.dialogs import player_picker
from parlour.screens.layout import Titled, tappable
from parlour.screens.screen import Dialog, Screen
from parlour.screens.setup import names
from parlour.screens.setup.more import PlanDialog
from parlour.screens.setup.plan import Plan
from parlour.storage.players import Player
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.pictures import PICTURES, picture_name, rarest
from parlour.ui.players import COLOUR_NAMES, FIRST_LEVEL, avatar, face, names_of, token
from parlour.ui.widgets import aria, art, button, icon, picture, repeating

_FACES, _PICTURES = 6, 11
"""How many of each are shown at once, so that a phone holds them."""


class SeatDialog(PlanDialog):
    """Is about one seat."""

    def __init__(self, screen: Screen, plan: Plan, number: int) -> None:
        super().__init__(screen, plan)
        self._number, self._page = number, 0

    @property
    def _seat(self) -> Seat:
        return self.plan.playing[self._number]

    def dialogs(self) -> Sequence[Dialog]:
        return [it(self.screen, self.plan, self._number) for it in (Opponents, Gifts)]

    @command("others")
    def on_others(self) -> None:
        self._page += 1

    def _paged(self, tiles: Sequence[Node], most: int) -> Child:
        """Show some of the tiles, and if they aren't all, one that turns to the next few."""
        if len(tiles) <= most:
            return tiles
        starts = range(0, len(tiles), most - 1)
        start = starts[self._page % len(starts)]
        onward = player_picker.tile(h("span.newcomer", icon("right")), _("More"), "others")
        return repeating(onward), tiles[start : start + most - 1]

    def _gift(self) -> Node | None:
        gift = tappable(".button", "open gifts", picture("gift", art("gift")), _("Head start"))
        return gift if self.plan.has_head_starts else None

    def _tools(self) -> Node:
        plan, number, seat = self.plan, self._number, self._seat
        colour = _(COLOUR_NAMES[seat.colour])
        change = _(
            "Player {number}'s colour: {colour}. Change it", number=number + 1, colour=colour
        )
        recolour = tappable(
            ".button.round", f"colour {number}", token(seat.colour), aria_label=change, title=change
        )
        leave = button(_("Remove"), f"remove {number}", symbol="close")
        return h(
            "div.actions",
            None if seat.player else recolour,
            self._gift(),
            leave if plan.count - 1 > 1 else None,
        )


class Opponents(SeatDialog):
    """Asks which computer takes a seat."""

    name = "computers"

    def draw(self) -> Titled:
        ladder = self.plan.ladder.draw(self._number, self._seat)
        gift = self._gift() if self.plan.seats.is_opponent(self._number) else None
        return Titled(_("The computer"), (ladder, gift))


class Gifts(SeatDialog):
    """Offers the head starts, each with what it gives."""

    name = "gifts"

    def draw(self) -> Titled:
        plan, number = self.plan, self._number
        gifts = (
            tappable(
                f".person.present.step-{step}",
                f"head-start {number} {step}",
                picture("gift", art("gift" if step else "no-gift")),
                h("span", h("b", _(name)), h("small", plan.gives(number, step))),
                aria_pressed=aria(step == plan.steps[number]),
            )
            for step, name in enumerate(STEPS)
        )
        return Titled(_("Head start for {player}", player=names_of(plan.playing)[number]), gifts)


class Sitters(SeatDialog):
    """Asks who takes a seat."""

    name = "sitters"

    def draw(self) -> Titled:
        number, seat, tile = self._number, self._seat, player_picker.tile
        is_guest = not (seat.bot or seat.player)
        guest = avatar(Seat(colour=seat.colour))
        computer = tile(
            face(seat.rung or FIRST_LEVEL),
            _("The computer"),
            "open computers",
            chosen=bool(seat.bot),
        )
        players = [
            tile(
                player_picker.portrait(it),
                player_picker.called(it),
                f"seat {number} {it.id}",
                chosen=it.id == seat.player,
            )
            for it in self.context.players.everyone()
        ]
        people = h(
            "div.people",
            tile(guest, player_picker.called(None), f"rung {number} 0", chosen=is_guest),
            tile(h("span.newcomer", icon("plus")), _("New player"), "new-player"),
            computer if self.plan.seats.together else None,
            self._paged(players, _FACES),
        )
        name = forms.name_field(
            f"name {number}", seat.name, placeholder=_(COLOUR_NAMES[seat.colour])
        )
        title = _("Who is player {number}?", number=number + 1)
        away = forms.switch(_("On another device"), f"away {number}", on=number in self.plan.away)
        where = away if self.plan.way == "apart" else None
        return Titled(title, (people, name if is_guest else None, where, self._tools()))

    @command("new-player")
    def on_new_player(self) -> None:
        seat, others = self._seat, self.context.players.everyone()
        picture = rarest(PICTURES, (player.picture for player in others))
        draft = Player("", "" if seat.player else seat.name, picture, seat.colour)
        self.screen.dialog = Newcomer(self.screen, self.plan, self._number, draft)


class Newcomer(SeatDialog):
    """Asks for a name and a picture, neither of which is needed, and seats the new player."""

    name = "newcomer"

    def __init__(self, screen: Screen, plan: Plan, number: int, draft: Player) -> None:
        super().__init__(screen, plan, number)
        self._draft = draft
        self._page = [*PICTURES].index(draft.picture) // (_PICTURES - 1)

    def draw(self) -> Titled:
        context, draft = self.context, self._draft
        name = forms.name_field("newcomer", draft.name, placeholder=picture_name(draft.picture))
        pictures = [
            player_picker.tile(
                avatar(Seat(colour=draft.colour, picture=it)),
                picture_name(it),
                f"picture {it}",
                chosen=it == draft.picture,
            )
            for it in PICTURES
        ]
        done = button(_("That's me"), "join", symbol="tick", style=".primary")
        warning = player_picker.namesake_warning(context, draft)
        return Titled(
            _("New player"),
            (name, warning, h("div.people", self._paged(pictures, _PICTURES)), done),
        )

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
        # A device's first player is, as a rule, whoever has been its guest.
        if len(self.context.players.everyone()) == 1:
            self.context.database.claim(player.id)
        self.screen.run("seat", [str(self._number), player.id])
