"""Sending a move to the other devices: its reaction, and what a tap on Send does."""

from collections.abc import Callable
from typing import Literal

from parlour.core import lazy
from parlour.core.i18n import _
from parlour.match import Match, reactions
from parlour.screens.browser import Shared
from parlour.screens.commands import TakesCommands, command
from parlour.screens.layout import Titled, tappable
from parlour.screens.play.table_screen import TableScreen
from parlour.screens.screen import Dialog
from parlour.storage.session import Session
from parlour.ui.markup import h
from parlour.ui.players import avatar, names_of
from parlour.ui.reactions import NAMES, drawing
from parlour.ui.widgets import aria


class Sending(TakesCommands):
    """The part of the play screen that sends its match."""

    def __init__(self, screen: TableScreen, session: Session, save: Callable[[], None]) -> None:
        self._screen, self._session, self._save = screen, session, save
        self.get_ready()

    def get_ready(self) -> None:
        """Load the code beforehand: a share sheet opens only while the tap is still fresh."""
        if self._screen.match.elsewhere:
            load = lazy.value("parlour.screens.play.sharing")
            self._screen.browser.prefetch_extras(load, wanted=lambda: True)

    @command("send")
    def on_send(self) -> None:
        screen, match = self._screen, self._screen.match
        if self._session.computer_level and match.seating.people:
            # Else each device that opened the link would move for it, and not always alike.
            screen.dialog = None
            screen.expect_open()
        if can_part(match):
            screen.dialog = WhoStays(screen)
        else:
            screen.with_extras(self._send)

    @command("stay")
    def on_stay(self, seat: int) -> None:
        self._screen.match.sit(seat)
        self._screen.dialog = None
        self._screen.present(())
        self.get_ready()

    @command("react")
    def on_react(self, kind: Literal["love", "bravo", "laugh", "wow", "oops"]) -> None:
        """Choose a reaction, or take it off again."""
        match = self._screen.match
        reactions.react(match, "" if kind == reactions.chosen(match) else kind)
        self._screen.dialog = None
        self._save()

    def _send(self) -> None:
        from parlour.screens.play.sharing import SendDialog  # noqa: PLC0415 - fetched on demand

        screen, match = self._screen, self._screen.match
        before, is_news = (match.sent, match.marks), match.elsewhere and not match.all_sent
        dialog = SendDialog(screen)
        self._save()
        revision = match.revision

        def done(outcome: Shared) -> None:
            if outcome == "failed":
                screen.dialog = dialog
            elif outcome == "closed" and screen.match is match and match.revision == revision:
                match.unseal(*before)
                self._save()

        if not screen.browser.sharing.can_share:
            screen.dialog = dialog
            dialog.on_copy()
        elif is_news:
            screen.browser.sharing.send(dialog.text, done)
        else:
            screen.dialog = dialog


class WhoStays(Dialog):
    """Asked when a match that was begun together goes on by link."""

    name = "who-stays"
    screen: TableScreen

    def draw(self) -> Titled:
        match = self.screen.match
        names = names_of(match.seats)
        people = (
            tappable(".button", f"stay {seat}", avatar(match.seats[seat]), h("bdi", names[seat]))
            for seat in match.seating.people
        )
        note = h("p", _("The others take their turns on their own devices."))
        return Titled(_("Who plays on this device?"), (note, h("div.menu-items", people)))


class Reactions(Dialog):
    """Offers the pictures that can go with a move."""

    name = "reactions"
    screen: TableScreen

    def draw(self) -> Titled:
        chosen = reactions.chosen(self.screen.match)
        pictures = (
            tappable(
                ".person",
                f"react {kind}",
                drawing(kind),
                h("span", _(name)),
                aria_pressed=aria(kind == chosen),
            )
            for kind, name in NAMES.items()
        )
        return Titled(_("Add a picture"), h("div.people", pictures))


def can_part(match: Match) -> bool:
    """Whether several people still play a match on this one device."""
    return len(match.seating.people) > 1 and not (match.elsewhere or match.over)
