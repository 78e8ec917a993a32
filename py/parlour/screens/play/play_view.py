"""Drawing the play screen, side by side or face to face."""

from collections.abc import Callable
from typing import Literal

from parlour.core.i18n import _
from parlour.screens.commands import TakesCommands, command
from parlour.screens.play import dialogs, panel, strips
from parlour.screens.play.table_layout import TableLayout
from parlour.screens.play.table_screen import TableScreen, last_turn
from parlour.storage.session import Session
from parlour.ui.markup import Child, Node, Soon, h


class PlayView(TakesCommands):
    """The part of the play screen that lays it out, and takes the commands that rearrange it."""

    def __init__(self, screen: TableScreen, session: Session, layout: TableLayout) -> None:
        self._screen, self._session, self._layout = screen, session, layout
        self.result_hidden = False
        self.moves = dialogs.Moves(screen)

    def draw(self, draw_result: Callable[[], Node]) -> Node:
        match = self._screen.match
        outcome = draw_result() if match.over and not self.result_hidden else None
        face = self._layout.face_to_face(match)
        seating = "facing.for" if face else "seated.seats"
        return h(
            f"main.play.{match.start.game}.{seating}-{len(match.seats)}",
            self._face_to_face(outcome) if face else self._side_by_side(outcome),
            panel.command(),
            self.moves.view(),
            key=match.id,
        )

    @command("seating")
    def on_seating(self, way: Literal["", "face"] = "") -> None:
        self._screen.settings.set("seating", way)
        self._screen.dialog = None
        self._screen.refresh()

    @command("turn")
    def on_turn(self) -> None:
        self._layout.turn(self._screen.match)
        self._screen.dialog = None
        self._screen.refresh()

    @command("swap")
    def on_swap(self, seat: int, other: int) -> None:
        self._layout.swap(self._screen.match, seat, other)
        self._screen.dialog = None
        self._screen.refresh()

    @command("result")
    def on_result(self, wish: Literal["show", "hide"]) -> None:
        self.result_hidden = wish == "hide"

    def _side_by_side(self, outcome: Child) -> Child:
        match, table = self._screen.match, self._screen.table
        can_hint = table.scene.open and match.hints
        # With nothing in hand or tried, what a tap did shows on the board, so the tray can wait.
        idle = table.scene.open and not table.controls.busy
        return (
            Soon("header", lambda: panel.bar(match, self._screen.title, can_hint=can_hint)),
            Soon("ul", lambda: panel.players(table, over=match.over)),
            panel.felt(table, outcome, over=match.over),
            Soon("div", self._prompt_line),
            Soon("div", self._tray) if idle else self._tray(),
            Soon("div", self._recent),
        )

    def _face_to_face(self, outcome: Child) -> Child:
        match, table = self._screen.match, self._screen.table
        served = self._layout.reader(match) if match.over else match.state.seat
        places = (
            strips.strip(
                match,
                table,
                seat,
                edge=self._layout.edge(match, seat),
                prompt=self._prompt_line,
                tray=self._tray() if seat == served else None,
            )
            for seat in range(len(match.seats))
        )
        return (
            h("h1.unseen", self._screen.title, tabindex=-1),
            panel.felt(table, over=match.over),
            places,
            h(f"div.outcome.edge-{table.scene.facing}", outcome) if outcome else None,
        )

    def _prompt_line(self) -> Node:
        return panel.prompt(self._screen.match, self._screen.table, self.prompt())

    def _tray(self) -> Node:
        hidden, to_send = self.result_hidden, self._session.awaits_link
        return panel.tray(
            self._screen.match, self._screen.table, result_hidden=hidden, to_send=to_send
        )

    def _recent(self) -> Node:
        match = self._screen.match
        steps = [] if match.stand_in else last_turn(match.steps)[-3:]
        return h("div.recent", (h("p", self._screen.describe(step)) for step in reversed(steps)))

    def prompt(self) -> str:
        """Say what is to be done now, or waited for."""
        if self._session.awaits_link:
            return panel.waiting(self._screen.match)
        if self._session.computer_level:
            return _("Thinking…")
        return self._screen.advice or self._screen.table.controls.prompt()
