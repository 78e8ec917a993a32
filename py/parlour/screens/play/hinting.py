"""Asking for a hint in a match, and giving it step by step."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour.core.i18n import _
from parlour.game import HIGHEST_LEVEL
from parlour.screens.commands import TakesCommands, command
from parlour.screens.play.table_screen import TableScreen
from parlour.storage import known_deals
from parlour.storage.session import Session
from parlour.ui.table import Sketch

if TYPE_CHECKING:
    from parlour.computer.advice import Advice
    from parlour.screens.play.hints import Telling


class Hinting(TakesCommands):
    """The part of the play screen that holds the hint for the position on the table."""

    def __init__(self, screen: TableScreen, session: Session, save: Callable[[], None]) -> None:
        self._screen, self._session, self._save = screen, session, save
        self._hint: Advice | None = None
        self._step = 0
        """Which step of the hint was given last. Its words are found afresh each time."""
        self.sketches: tuple[Sketch, ...] = ()

    def forget(self) -> None:
        """Drop the hint: the position has changed."""
        self._hint, self.sketches = None, ()

    def reword(self) -> None:
        """Show the last step again, under new settings."""
        if self._hint:
            self._screen.advice = self._telling(self._hint).shown

    @command("hint")
    def on_hint(self) -> None:
        self._screen.dialog = None
        self._screen.match.expect_hints()
        self._screen.expect_open()
        if self._hint:
            self._tell(self._hint)
        else:
            self._screen.advice = _("Let me think…")
            self._screen.with_extras(self._ask_for_hint)

    def _ask_for_hint(self) -> None:
        from parlour.computer.hints import Hint  # noqa: PLC0415 - fetched on demand

        def begin_hint(advice: "Advice") -> None:
            seat = self._screen.match.state.seat
            if seat not in self._screen.match.hinted:
                self._screen.match.take_hint()
                known_deals.remember(self._screen.context.database, self._screen.match, [seat])
                self._save()
            self._tell(self._hint or advice)

        question = self._session.question(HIGHEST_LEVEL)
        self._screen.ask(Hint(self._screen.state.position(), question.seed), begin_hint)

    def _telling(self, hint: "Advice") -> "Telling":
        from parlour.screens.play import hints  # noqa: PLC0415 - fetched on demand

        return hints.tellings(self._screen.table, hint)[: self._step + 1][-1]

    def _tell(self, hint: "Advice") -> None:
        """Give the next step of the hint, or the last one again."""
        self._step = self._step + 1 if self._hint else 0
        telling = self._telling(hint)
        self._hint, self.sketches = hint, telling.sketches
        self._screen.lay_table()
        if telling.selected:
            self._screen.perform(
                self._screen.table.animate(self._screen.table.controls.suggest(telling.selected))
            )
        self._screen.advice = telling.shown
        self._screen.browser.announce(_("Hint: {advice}", advice=telling.spoken))
