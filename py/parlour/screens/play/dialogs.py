"""The play screen's dialogs."""

from collections.abc import Callable

from parlour.core.i18n import _
from parlour.game import CHANCE
from parlour.match import Match, Seat, Step
from parlour.screens.commands import command
from parlour.screens.dialogs.rungs import Ladder
from parlour.screens.layout import Titled, tappable
from parlour.screens.play.log import Log
from parlour.screens.play.table_screen import Playable, TableScreen
from parlour.screens.screen import Dialog, Screen
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import FIRST_LEVEL, avatar, face, name_of
from parlour.ui.widgets import aria, button, link


class Legend(Dialog):
    """Explains the pieces."""

    name = "legend"
    screen: Playable

    def draw(self) -> Titled:
        table = self.screen.table
        rules = link(_("All the rules"), f"#/rules/{table.state.game}", symbol="book")
        return Titled(_("What the pieces do"), (table.legend(), rules))


class Seats(Dialog):
    """Hands any seat to the computer, or takes it back."""

    name = "seats"

    def __init__(self, screen: Screen, match: Callable[[], Match]) -> None:
        super().__init__(screen)
        self.match = match

    def draw(self) -> Titled:
        match = self.match()
        rows = (
            h(
                "div.seat",
                avatar(seat),
                h("bdi.name", name_of(seat, match.seats)),
                self._hands(number, seat),
                forms.switch(
                    _("On another device"), f"elsewhere {number}", on=number in match.elsewhere
                )
                if match.sent or match.elsewhere
                else None,
            )
            for number, seat in enumerate(match.seats)
        )
        return Titled(_("Who plays?"), h("div.seats", rows))

    @command("computers")
    def on_computers(self, number: int) -> None:
        self.screen.dialog = Computers(self.screen, self.match(), number)

    def _hands(self, number: int, seat: Seat) -> Node:
        person = face(0), _("A person")
        computer = face(seat.rung or FIRST_LEVEL), _("The computer")
        return h(
            "div.actions",
            tappable(".button", f"rung {number} 0", person, aria_pressed=aria(not seat.bot)),
            tappable(".button", f"computers {number}", computer, aria_pressed=aria(seat.bot)),
        )


class Computers(Dialog):
    """Asks which computer takes a seat over."""

    name = "computers"

    def __init__(self, screen: Screen, match: Match, number: int) -> None:
        super().__init__(screen)
        people = [it.player for n, it in enumerate(match.seats) if not it.bot and n != number]
        self._number, self._seat = number, match.seats[number]
        self._ladder = Ladder.of(self.context, match.state, people)

    def draw(self) -> Titled:
        return Titled(_("The computer"), self._ladder.draw(self._number, self._seat))


class Moves(Dialog):
    """The move list, which other programs may read while it is closed."""

    name = "moves"
    screen: TableScreen
    always_drawn = True

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._bare = Log(lambda step: h("li", data_action=step.action))
        self.refresh()

    def refresh(self) -> None:
        """Forget the lines that were already worded."""
        self._worded = Log(self._row)

    def view(self, alert: Child = None) -> Node:
        """While it is closed it has no words, which every move would wait for."""
        if self.screen.dialog is self:
            return super().view(alert)
        log = h("div", self._bare.view(self.screen.match.steps), data_log=True)
        return h("dialog", h("div", log), key=self.name)

    def draw(self) -> Titled:
        lines, title = self._worded.view(self.screen.match.steps), _("Moves")
        log = h("div.log", lines, data_log=True, tabindex=0, role="group", aria_label=title)
        return Titled(title, log)

    def _row(self, step: Step) -> Node:
        seat = self.screen.match.seats[step.before.seat]
        return h(
            f"li.{'chance' if step.mover == CHANCE else seat.colour}",
            h("small", str(step.before.own_turn)),
            h("code", step.action),
            h("span", self.screen.describe(step)),
            data_action=step.action,
        )


class ConfirmUndo(Dialog):
    """Asked before a move is taken back across chance."""

    name = "undo"

    def draw(self) -> Titled:
        note = _("You have seen what chance brought. The match will be marked as relaxed.")
        yes = button(_("Take it back"), "undo agreed", symbol="undo", style=".primary")
        return Titled(_("Take it back anyway?"), _question(note, _("Keep the move"), yes))


class ConfirmFinish(Dialog):
    """Asked before a match is ended early."""

    name = "finish"

    def draw(self) -> Titled:
        note = _("The players are ranked as they stand. Undo reopens the match.")
        yes = button(_("Finish now"), "finish", symbol="flag", style=".primary")
        return Titled(_("Finish now?"), _question(note, _("Play on"), yes))


def _question(note: str, no: str, yes: Node) -> Child:
    return h("p", note), h("div.actions", button(no, "close", symbol="play"), yes)
