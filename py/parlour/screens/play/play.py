"""The play screen: a saved match between people and computer players."""

from collections.abc import Sequence
from zlib import crc32

from parlour import record
from parlour.core.i18n import N_, _
from parlour.errors import BadRecord, Refusal
from parlour.game import HIGHEST_LEVEL
from parlour.games import registry
from parlour.match import Match, Step
from parlour.screens.play import dialogs, panel, result
from parlour.screens.play.log import Log
from parlour.screens.play.table_screen import TableScreen, last_turn
from parlour.screens.screen import Context, Dialog, Notice, sheet
from parlour.storage.shelf import NotSaved, Stale
from parlour.thinking.questions import Question
from parlour.ui.markup import Node, Soon, h
from parlour.ui.timeline import AT_REST, Pose, Timeline
from parlour.ui.widgets import button, link, sentence

_PAUSE = 650
"""Milliseconds of stillness before a computer's action, so that a child can follow."""


class Play(TableScreen):
    """Every change is saved before it is shown."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, match)
        self._result_hidden = self._unsaved = False
        self._link = ""
        self._log = Log(self.describe, match.seats)
        if match.id in self.shelf.unsaved():
            self._say_unsaved(NotSaved())
        self._let_computer_play(_PAUSE)

    @property
    def title(self) -> str:
        return self.match.name or _(registry.find(self.match.start.game).title)

    @property
    def stays_awake(self) -> bool:
        return not self.match.over

    def refresh(self) -> None:
        super().refresh()
        self._log = Log(self.describe, self.match.seats)

    def why_closed(self) -> Refusal | None:
        if self._level:
            return Refusal("computer", N_("it's the computer's turn: one moment"))
        if self._awaits_link:
            return Refusal("elsewhere", N_("that seat is played on another device: send the link"))
        return super().why_closed()

    def begin(self, steps: Sequence[Step]) -> None:
        """Save a match that is new here, and show its latest steps."""
        self.present(steps)
        if self.match.par and not self.notice:
            self.notice = Notice(result.par(self.match), passing=True)
        if (
            self.browser.erases_storage
            and not self.notice
            and not self.settings.get("warned", False)
        ):
            self.settings.set("warned", True)
            words = _("Safari erases your games after a week away. Install Parlour to keep them.")
            self.notice = Notice(words, link(_("How?"), "#/install"))

    def stored_elsewhere(self) -> None:
        if self.shelf.moved_on(self.match):
            old, self.match = self.match.actions, self.shelf.open(self.match.id)
            follows = self.match.actions[: len(old)] == old
            super().present(last_turn(self.match.steps[len(old) :] if follows else []))
            self.refresh()
            if self._unsaved:
                words = _("This match went another way in another tab. Both ways are in My games.")
                self._unsaved = False
                self.notice = None if follows else Notice(words, link(_("My games"), "#/games"))

    def view(self) -> Node:
        match, table = self.match, self.table
        outcome = result.view(match, table) if match.over and not self._result_hidden else None
        log = h(
            "div.log",
            self._log.view(match.steps),
            data_log=True,
            tabindex=0,
            role="group",
            aria_label=_("Moves"),
        )
        return h(
            f"main.play.{match.start.game}",
            Soon("header", lambda: panel.bar(match, self.title, can_hint=table.scene.open)),
            Soon("ul", lambda: panel.players(table, over=match.over)),
            h("div.felt", table.board(), outcome),
            Soon("div", lambda: panel.prompt(match, table, self._prompt())),
            panel.tray(match, table, result_hidden=self._result_hidden, to_send=self._awaits_link),
            Soon("div", self._recent),
            panel.command(),
            sheet("moves", Dialog(_("Moves"), log), shown=self.dialog == "moves"),
            key=match.id,
        )

    def view_dialog(self) -> Dialog | None:
        match self.dialog:
            case "legend":
                return dialogs.legend(self.table)
            case "menu":
                return dialogs.menu(self.match, self.title, update_ready=self.browser.update_ready)
            case "seats":
                return dialogs.seats(self.match)
            case "send":
                from parlour.screens.play import sharing  # noqa: PLC0415 - fetched on demand

                return sharing.dialog(
                    self.match, self._link, can_share=self.browser.can_share, copied=self.copied
                )
        return dialogs.question(self.dialog)

    def on_undo(self, agreed: str = "") -> None:
        match = self.match
        if match.can_undo and match.undo_crosses_chance and not (match.relaxed or agreed):
            self.dialog = "undo"
            return
        match.undo()
        self.dialog = ""
        self.present((), words=_("Taken back."))

    def on_redo(self) -> None:
        self.present(self.match.redo())

    def on_finish(self) -> None:
        self.match.finish()
        self.present(())

    def on_level(self, seat: str, level: str) -> None:
        self.match.hand_over(int(seat), int(level))
        self.present(())
        self.refresh()

    def on_elsewhere(self, seat: str, on: str) -> None:
        self.match.hand_over(int(seat), self.match.seats[int(seat)].bot, elsewhere=on == "1")
        self.present(())

    def on_send(self, agreed: str = "") -> None:
        if not (agreed or self.match.sent or self.match.elsewhere):
            self.dialog = "post"
            return

        def send() -> None:
            from parlour.exchange import by_link  # noqa: PLC0415 - fetched on demand

            self._link = self.browser.site + by_link.send(self.match)
            self.present(())
            self.dialog, self.copied = "send", None

        self.with_extras(send)

    def on_share(self) -> None:
        self.browser.share(self._link)

    def on_copy(self) -> None:
        self.copy(self._link)

    def on_export(self) -> None:
        self.dialog = ""
        self.export(self.match.start.game, record.dumps(self.match))

    def on_hint(self) -> None:
        self.expect_open()
        self.advice = _("Let me think…")
        self.ask(self._question(HIGHEST_LEVEL), self._suggest)

    def on_result(self, wish: str) -> None:
        self._result_hidden = wish == "hide"

    def on_rematch(self) -> None:
        self.start(self.match.rematch())

    def present(self, steps: Sequence[Step], *, seen: bool = False, words: str = "") -> None:
        try:
            self.shelf.save(self.match)
        except Stale as stale:
            try:
                self.stored_elsewhere()
            except BadRecord as unreadable:
                self._say_unsaved(unreadable)
            else:
                raise stale from None
        except NotSaved as trouble:
            self._say_unsaved(trouble)
        else:
            if self._unsaved:
                self._unsaved, self.notice = False, None
        super().present(steps, seen=seen, words=words)

    def changed(self, timeline: Timeline) -> str:
        self._result_hidden = False
        if not self.match.over:
            self._let_computer_play(timeline.length + _PAUSE)
            player = self.table.scene.name(self.match.state.seat)
            return _("{player} to play.", player=player) + " " + self._prompt()
        self.dialog = ""
        timeline.wait(300 if timeline.tracks else 0)
        timeline.move("result", 320, Pose(y=24, scale=0.9, opacity=0), AT_REST, easing="ease-out")
        timeline.sound("win")
        self.browser.focus("[data-result] h2")
        return " ".join(result.verdict(self.table))

    @property
    def _level(self) -> int:
        """The level of the computer that is to move on this device, if one is."""
        idle = self.match.over or self._awaits_link
        return 0 if idle else self.match.seats[self.match.state.seat].bot

    @property
    def _awaits_link(self) -> bool:
        return not self.match.over and self.match.state.seat in self.match.elsewhere

    def _say_unsaved(self, why: Refusal) -> None:
        """Play goes on. Once closed, the message doesn't come back at every move."""
        if not self._unsaved:
            offer = button(_("Export"), "export", symbol="download")
            self._unsaved, self.notice = True, Notice(sentence(why), offer, urgent=True)

    def _recent(self) -> Node:
        steps = last_turn(self.match.steps)[-3:]
        return h("div.recent", (h("p", self.describe(step)) for step in steps))

    def _prompt(self) -> str:
        if self._awaits_link:
            sent = 0 < self.match.sent == len(self.match.steps)
            return _("Waiting for their link.") if sent else _("Send them the link.")
        return _("Thinking…") if self._level else self.advice or self.table.controls.prompt()

    def _question(self, level: int) -> Question:
        # The match's seed would give its chance away; its id only varies the play.
        return Question("plan", self.match.state.position(), level, crc32(self.match.id.encode()))

    def _let_computer_play(self, pause: float) -> None:
        if self._level:
            self.ask(self._question(self._level), lambda plan: self.play(plan[:1]), after=pause)

    def _suggest(self, plan: list[str]) -> None:
        self.lay_table()
        self.perform(self.table.animate(self.table.controls.suggest(plan)))
        self.advice = self.table.advise(plan)
        self.browser.announce(_("Hint: {advice}", advice=self.table.counsel(plan)))
