"""The review's dialogs."""

from parlour.core.i18n import _, ngettext
from parlour.games import registry
from parlour.match import Match, Seat
from parlour.match.study import Move
from parlour.screens.addresses import editor_address
from parlour.screens.commands import command
from parlour.screens.layout import Titled
from parlour.screens.play.dialogs import Seats
from parlour.screens.review.chance import ROLLING
from parlour.screens.review.host import Host
from parlour.screens.screen import Dialog, Screen
from parlour.ui import forms
from parlour.ui.markup import h
from parlour.ui.widgets import button, link


class Menu(Dialog):
    """Whatever takes the position elsewhere, and the board's settings."""

    name = "menu"
    screen: Host

    def draw(self) -> Titled:
        rolling = self.context.settings.get(ROLLING, False)
        state, analysing = self.screen.state, self.screen.analysing
        items = (
            button(_("Play on from here"), "offer_match", symbol="play"),
            button(_("Keep and share"), "open share", symbol="send") if analysing else None,
            link(_("Set up a position"), editor_address(state), symbol="pencil")
            if analysing and registry.find(state.game).editor
            else None,
            button(_("Turn the board"), "turn", symbol="turn-board"),
            button(_("Type a move"), "type", symbol="keys"),
            button(_("What the pieces do"), "open legend", symbol="help"),
            button(_("Settings"), "open settings", symbol="settings"),
            link(_("Home"), "#/", symbol="home"),
            forms.switch(_("Leave chance to luck"), "rolling", on=rolling),
        )
        return Titled(self.screen.title, h("div.menu-items.paired", items))


class WhoPlays(Seats):
    """Seats people or the computer, for a match that has yet to begin."""

    def __init__(self, screen: Screen, match: Match) -> None:
        super().__init__(screen, lambda: match)

    def draw(self) -> Titled:
        title, seats = super().draw()
        start = button(_("Play"), "play_on", symbol="play", style=".primary.large")
        return Titled(title, (seats, h("div.actions", start)))

    def hand_over(self, number: int, rung: int) -> None:
        """A person who takes their seat back is still themselves."""
        match, seat = self.match(), Seat().on_rung(rung)
        match.seating = match.seating.handed_over(number, seat.bot, seat.strength, elsewhere=False)

    @command("play_on")
    def on_play_on(self) -> None:
        # The match gets an entry of its own in the history, so that Back returns here.
        self.screen.browser.history.go(f"#/play/{self.match().id}", quietly=True)
        self.context.start(self.match())


class ConfirmDelete(Dialog):
    """Asked before more than one move is deleted."""

    name = "delete"

    def __init__(self, screen: Screen, here: Move) -> None:
        super().__init__(screen)
        self._here = here

    def draw(self) -> Titled:
        count = sum(1 for _move in self._here.walk())
        words = ngettext(
            "{n} move will be deleted, with its note.",
            "{n} moves will be deleted, with their notes.",
            count,
        )
        buttons = button(_("Cancel"), "close"), button(_("Delete"), "delete agreed", symbol="bin")
        return Titled(_("Delete from here"), (h("p", words), h("div.actions", buttons)))
