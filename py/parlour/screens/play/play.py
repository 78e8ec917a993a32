"""The play screen: a saved match between people and computer players."""

from collections.abc import Sequence
from typing import Literal

from parlour import record
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import State
from parlour.games import registry
from parlour.match import FIRST_TO, Match, Seat, Step, tries
from parlour.screens.commands import command
from parlour.screens.dialogs.preferences import plays_quickly
from parlour.screens.play import dialogs, joining, reactions, result, sending
from parlour.screens.play.adopting import AdoptingOnResult
from parlour.screens.play.by_link import ByLink
from parlour.screens.play.challenging import Challenging
from parlour.screens.play.hinting import Hinting
from parlour.screens.play.menu import Edges, Menu, More
from parlour.screens.play.play_view import PlayView
from parlour.screens.play.table_layout import TableLayout
from parlour.screens.play.table_screen import TableScreen, last_turn
from parlour.screens.screen import Context, Dialog, Notice
from parlour.storage.ledger import Ledger
from parlour.storage.rematch import outmatched, rematch
from parlour.storage.session import News, Session
from parlour.ui.markup import Node
from parlour.ui.table import Scene
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button, link

_PAUSE = 650
"""Milliseconds of stillness before a computer's action, so that a child can follow."""


class Play(TableScreen):
    """Every change is saved before it is shown."""

    def __init__(self, context: Context, match: Match) -> None:
        self._session = Session(match, context.saved_games, context.clock)
        self.ledger = Ledger(context.database, match)
        self._layout = TableLayout(context.settings)
        self._asker: int | None = None
        """Face to face, the seat from whose strip the open dialog or the alert came."""
        self._hinting = Hinting(self, self._session, self._save)
        super().__init__(context)
        self.by_link = ByLink(self, self._session)
        self._sending = sending.Sending(self, self._session, self._save)
        self._view = PlayView(self, self._session, self._layout)
        self._adopting = AdoptingOnResult(self)
        self._adopting.fetch_art(match)
        self.parts = self._hinting, self._sending, self.by_link, self._view, self._adopting
        self.parts = *self.parts, Challenging(self, lambda: self.match)
        self._outmatched = outmatched(context.database, match)
        """The seats to which the result offers a head start."""
        self._let_computer_play(_PAUSE)

    @property
    def match(self) -> Match:
        return self._session.match

    @property
    def state(self) -> State:
        return self._stand_in.before if self._stand_in else self.match.state

    @property
    def _stand_in(self) -> Step | None:
        """Whoever has yet to line up sees the table as it stood then, as they would at home."""
        return None if self._session.awaits_link else self.match.stand_in

    @property
    def title(self) -> str:
        return self.match.name or _(registry.find(self.match.start.game).title)

    @property
    def facing(self) -> int:
        if not self._layout.face_to_face(self.match):
            return 0
        return self._layout.edge(self.match, self._addressed)

    @property
    def stays_awake(self) -> bool:
        # A link may be days away.
        return not (self._session.awaits_link or self.match.seating.watching)

    @property
    def helped(self) -> str:
        return self._layout.helped(self.match)

    @property
    def pointed(self) -> str:
        shown = self.match.over and self.match.hints and not self._view.result_hidden
        return self._adopting.pointed(self.match) if shown else ""

    @property
    def _addressed(self) -> int:
        """The seat for which dialogs and messages are meant."""
        asker = self._asker if self.dialog or self.alert else None
        return self._layout.reader(self.match) if asker is None else asker

    def run(self, name: str, words: Sequence[str]) -> None:
        if not self.dialog:
            self._asker = None
        super().run(name, words)

    def refresh(self) -> None:
        hinting = bool(self.advice)
        super().refresh()
        self._view.moves.refresh()
        if hinting:
            self._hinting.reword()

    def forget(self) -> None:
        super().forget()
        self._hinting.forget()

    def why_closed(self) -> Refusal | None:
        return self._session.why_closed()

    def scene(self) -> Scene:
        match = self.match
        undo_is_free = match.take_backs and not (match.sent or match.elsewhere)
        quick = undo_is_free and plays_quickly(self.context, self.helped)
        sketches = self._hinting.sketches
        scene = super().scene()._replace(quick=quick, score=match.score, sketches=sketches)
        if self._stand_in:
            scene = scene._replace(recent=())
        face = self._layout.face_to_face(match)
        facing = self._layout.edge(match, self._layout.reader(match)) if face else 0
        return scene._replace(turned=self._layout.turned(match), facing=facing, face_to_face=face)

    def arrive(self, steps: Sequence[Step]) -> None:
        """Save a match that is new here, and show its latest steps."""
        self.present(steps)
        if self.table.remark(self.match.notes) and not self.notice:
            self.notify(lambda: Notice(self.table.remark(self.match.notes), passing=True))
        persistence = self.browser.persistence
        at_risk = persistence.erases_storage or persistence.asks_to_persist
        if at_risk and not self.notice and not self.settings.get("warned", False):
            self.settings.set("warned", True)
            self.notify(_erasure_notice if persistence.erases_storage else _persistence_notice)

    def stored_elsewhere(self) -> None:
        if news := self._session.follow():
            self._show_news(news)

    def view(self) -> Node:
        return self._view.draw(
            lambda: result.view(
                self.match, self.table, self._outmatched, self._adopting.rows(self.match)
            )
        )

    def dialogs(self) -> Sequence[Dialog]:
        return (
            Menu(self),
            More(self),
            Edges(self, lambda: self._addressed),
            dialogs.Legend(self),
            sending.Reactions(self),
            dialogs.Seats(self, lambda: self.match),
            dialogs.ConfirmFinish(self),
            joining.ChooseSeat(self),
            self._view.moves,
        )

    @command("by")
    def on_by(self, seat: int, wish: Literal["undo", "hint", "menu"]) -> None:
        self._asker = seat
        if wish == "menu":
            self.on_open(wish)
        elif wish == "hint" and self.match.hints and seat != self.match.state.seat:
            self.expect_open()
            raise Refusal("not-your-turn", N_("it isn't your turn yet"))
        else:
            super().run(wish, ())

    @command("undo")
    def on_undo(self, agreed: Literal["", "agreed"] = "") -> None:
        match = self.match
        if match.can_undo and match.undo_crosses_chance and not (match.relaxed or agreed):
            self.dialog = dialogs.ConfirmUndo(self)
            return
        self.ledger.settle()
        tries.note_undo(match)
        match.undo()
        self.dialog = None
        self.present((), words=_("Taken back."))

    @command("redo")
    def on_redo(self) -> None:
        self.dialog = None
        self.present(self.match.redo())

    @command("finish")
    def on_finish(self) -> None:
        self.match.finish()
        self.present(())

    @command("rung")
    def on_rung(self, number: int, rung: int) -> None:
        """Hand a seat to the computer, or for 0 to a person."""
        seat = Seat().on_rung(rung)
        if self.dialog:
            self.dialog = dialogs.Seats(self, lambda: self.match)
        self.ledger.settle()
        self.match.hand_over(number, seat.bot, strength=seat.strength)
        self.present(())
        self.refresh()

    @command("export")
    def on_export(self) -> None:
        self.dialog = None
        self.export(self.match.start.game, record.dumps(self.match))

    @command("rematch")
    def on_rematch(self, wish: Literal["", "series", "helped"] = "") -> None:
        series = FIRST_TO if wish == "series" else None
        helping = self._outmatched if wish == "helped" else ()
        database, label = self.context.database, self.context.new_label()
        self.context.start(rematch(database, self.match, label, series=series, helping=helping))

    def play(self, actions: Sequence[str], *, seen: bool = False) -> None:
        # A move that is typed instead keeps the row that stood in.
        if self._stand_in and actions[0] not in self.match.state.actions():
            self.present(self.match.line_up(actions[0])[:1], seen=seen)
        else:
            super().play(actions, seen=seen)

    def present(self, steps: Sequence[Step], *, seen: bool = False, words: str = "") -> None:
        self._save()
        self.ledger.follow(self.match, moved=bool(steps), later=self.browser.once_shown)
        super().present(() if self._stand_in else steps, seen=seen, words=words)

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> None:
        self._view.result_hidden = False
        if not self.match.over:
            self._let_computer_play(timeline.length + _PAUSE)
            reactions.to_steps(timeline, self.table, steps)
            return
        self.dialog, self._outmatched = None, outmatched(self.context.database, self.match)
        self._adopting.fetch_art(self.match)
        result.enter(timeline, self.match, self.table)
        self.browser.focus("[data-result] h2")

    def status(self) -> str:
        if not self.match.over:
            player = self.table.scene.name(self.match.state.seat)
            return _("{player} to play.", player=player) + " " + self._view.prompt()
        said = *result.verdict(self.table), result.series(self.match, self.table)
        return " ".join(filter(None, said))

    def _save(self) -> None:
        match_id = self.match.id
        if news := self._session.save():
            self._show_news(news)
            raise news.refusal
        if self.match.id != match_id:
            self.browser.history.go(f"#/play/{self.match.id}", replace=True)

    def _show_news(self, news: News) -> None:
        self.ledger.follow(self.match, moved=bool(news.steps), later=self.browser.once_shown)
        super().present(last_turn(news.steps))
        self.refresh()
        if news.forked:
            self.notify(lambda: _fork_notice(news))

    def _let_computer_play(self, pause: float) -> None:
        if level := self._session.computer_level:
            self.ask(self._session.question(level), lambda plan: self.play(plan[:1]), after=pause)


def _persistence_notice() -> Notice:
    words = _(
        "Firefox may erase your games when it is short of room. "
        "It will ask you before it agrees to keep them."
    )
    return Notice(words, button(_("Keep my games"), "persist"))


def _erasure_notice() -> Notice:
    words = _("Safari erases your games after a week away. Install Parlour to keep them.")
    return Notice(words, link(_("How?"), "#/install"))


def _fork_notice(news: News) -> Notice:
    words = (
        _("This match went another way in the imported file. Both are in My games.")
        if news.imported
        else _("This match went another way in another tab. Both ways are in My games.")
    )
    return Notice(words, link(_("My games"), "#/games"))


def begin(context: Context, match: Match) -> Play:
    """Save a new match, and give it the address."""
    play = Play(context, match)
    context.browser.history.go(f"#/play/{match.id}", replace=True)
    play.arrive(match.steps[-1:])
    return play
