"""The play screen: a saved match between people and computer players."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal

from parlour import record
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import HIGHEST_LEVEL
from parlour.games import registry
from parlour.match import FIRST_TO, Match, Step
from parlour.screens import known_deals
from parlour.screens.commands import command
from parlour.screens.dialogs.preferences import help_for
from parlour.screens.layout import Dialog, sheet
from parlour.screens.play import dialogs, joining, panel, result, strips
from parlour.screens.play.ledger import Ledger
from parlour.screens.play.log import Log
from parlour.screens.play.rematch import outmatched, rematch
from parlour.screens.play.session import News, Session
from parlour.screens.play.table_layout import TableLayout
from parlour.screens.play.table_screen import TableScreen, last_turn
from parlour.screens.screen import Context, Notice
from parlour.ui.markup import Child, Node, Soon, h
from parlour.ui.table import Scene, Sketch
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button, link

if TYPE_CHECKING:
    from parlour.computer.advice import Advice
    from parlour.screens.play.hints import Telling

_PAUSE = 650
"""Milliseconds of stillness before a computer's action, so that a child can follow."""


class Play(TableScreen):
    """Every change is saved before it is shown."""

    def __init__(self, context: Context, match: Match) -> None:
        self._session = Session(match, context.saved_games, context.clock)
        self._ledger = Ledger(context, match)
        self._layout = TableLayout(context.settings)
        self._asker: int | None = None
        """Face to face, the seat from whose strip the open dialog or the alert came."""
        self._hint: Advice | None = None
        self._hint_step = 0
        """Which step of the hint was given last. Its words are found afresh each time."""
        self._sketches: tuple[Sketch, ...] = ()
        super().__init__(context)
        self._result_hidden = False
        self._outmatched = outmatched(context, match)
        """The seats to which the result offers a head start."""
        self._link = ""
        self._invitation: joining.Invitation | None = None
        self._put_off: Callable[[], Notice] | None = None
        self._log = Log(self.describe, match.seats)
        self._let_computer_play(_PAUSE)

    @property
    def match(self) -> Match:
        return self._session.match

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
    def _addressed(self) -> int:
        """The seat for which dialogs and messages are meant."""
        asker = self._asker if self.dialog or self.alert else None
        return self._layout.reader(self.match) if asker is None else asker

    def obey(self, name: str, words: Sequence[str]) -> None:
        if not self.dialog:
            self._asker = None
        super().obey(name, words)

    def refresh(self) -> None:
        hinting = bool(self.advice)
        super().refresh()
        self._log = Log(self.describe, self.match.seats)
        if hinting and self._hint:
            self.advice = self._telling(self._hint).shown

    def forget(self) -> None:
        super().forget()
        self._hint, self._sketches = None, ()

    def why_closed(self) -> Refusal | None:
        return self._session.why_closed()

    def scene(self) -> Scene:
        match = self.match
        undo_is_free = match.take_backs and not (match.sent or match.elsewhere)
        quick = undo_is_free and help_for(self.context, match.start.game, self.helped).quick
        scene = super().scene()._replace(quick=quick, score=match.score, sketches=self._sketches)
        face = self._layout.face_to_face(match)
        facing = self._layout.edge(match, self._layout.reader(match)) if face else 0
        return scene._replace(turned=self._layout.turned(match), facing=facing)

    def arrive(self, steps: Sequence[Step]) -> None:
        """Save a match that is new here, and show its latest steps."""
        self.present(steps)
        if self.table.remark(self.match.notes) and not self.notice:
            self.notify(lambda: Notice(self.table.remark(self.match.notes), passing=True))
        at_risk = (
            self.browser.persistence.erases_storage or self.browser.persistence.asks_to_persist
        )
        if at_risk and not self.notice and not self.settings.get("warned", False):
            self.settings.set("warned", True)
            self.notify(
                _erasure_notice if self.browser.persistence.erases_storage else _persistence_notice
            )

    def invite(self, invitation: joining.Invitation) -> None:
        """Ask who is at this device. What is new in the match is told after the answer."""
        self._invitation, self.dialog = invitation, "invitation"
        if self.notice and self.notice.passing:
            self._put_off, self.notice = self._wording, None

    def stored_elsewhere(self) -> None:
        if news := self._session.follow():
            self._show_news(news)

    def view(self) -> Node:
        match, table = self.match, self.table
        shown = match.over and not self._result_hidden
        outcome = result.view(self.context, match, table, self._outmatched) if shown else None
        log = h(
            "div.log",
            self._log.view(match.steps),
            data_log=True,
            tabindex=0,
            role="group",
            aria_label=_("Moves"),
        )
        face = self._layout.face_to_face(match)
        seating = "facing.for" if face else "seated.seats"
        return h(
            f"main.play.{match.start.game}.{seating}-{len(match.seats)}",
            self._face_to_face(outcome) if face else self._side_by_side(outcome),
            panel.command(),
            sheet("moves", Dialog(_("Moves"), log), shown=self.dialog == "moves"),
            key=match.id,
        )

    def view_dialog(self) -> Dialog | None:
        match self.dialog:
            case "legend":
                return dialogs.legend(self.table)
            case "menu":
                return dialogs.menu(
                    self.match,
                    self.title,
                    self._layout,
                    update_ready=self.browser.offline.update_ready,
                )
            case "edges":
                return dialogs.edges(self.match, self._addressed)
            case "seats":
                return dialogs.seats(self.match)
            case "invitation" if self._invitation:
                return joining.invitation(self.match, self._invitation, self.context.players)
            case "joining":
                return joining.who(self.match, self.context.players)
            case "send":
                from parlour.screens.play import sharing  # noqa: PLC0415 - fetched on demand

                return sharing.dialog(
                    self.match,
                    self._link,
                    can_share=self.browser.sharing.can_share,
                    copied=self.copied,
                )
        return dialogs.question(self.dialog)

    @command("by")
    def on_by(self, seat: int, wish: Literal["undo", "hint", "menu"]) -> None:
        self._asker = seat
        if wish == "menu":
            self.on_open(wish)
        elif wish == "hint" and self.match.hints and seat != self.match.state.seat:
            self.expect_open()
            raise Refusal("not-your-turn", N_("it isn't your turn yet"))
        else:
            super().obey(wish, ())

    @command("seating")
    def on_seating(self, way: Literal["", "face"] = "") -> None:
        self.settings.set("seating", way)
        self.dialog = ""
        self.refresh()

    @command("turn")
    def on_turn(self) -> None:
        self._layout.turn(self.match)
        self.dialog = ""
        self.refresh()

    @command("swap")
    def on_swap(self, seat: int, other: int) -> None:
        self._layout.swap(self.match, seat, other)
        self.dialog = ""
        self.refresh()

    @command("undo")
    def on_undo(self, agreed: Literal["", "agreed"] = "") -> None:
        match = self.match
        if match.can_undo and match.undo_crosses_chance and not (match.relaxed or agreed):
            self.dialog = "undo"
            return
        self._ledger.settle()
        match.undo()
        self.dialog = ""
        self.present((), words=_("Taken back."))

    @command("redo")
    def on_redo(self) -> None:
        self.dialog = ""
        self.present(self.match.redo())

    @command("finish")
    def on_finish(self) -> None:
        self.match.finish()
        self.present(())

    @command("level")
    def on_level(self, seat: int, level: int) -> None:
        self._ledger.settle()
        self.match.hand_over(seat, level)
        self.present(())
        self.refresh()

    @command("elsewhere")
    def on_elsewhere(self, seat: int, on: bool) -> None:
        if self.match.seating.watching and not on:
            self._session.sit(seat)
        else:
            self.match.hand_over(seat, self.match.seats[seat].bot, elsewhere=on)
        self.present(())

    @command("sit")
    def on_sit(self, seat: int) -> None:
        self._take(seat)

    @command("sit-as-guest")
    def on_sit_as_guest(self, seat: int) -> None:
        self._take(seat, as_guest=True)

    @command("watch")
    def on_watch(self) -> None:
        self._take(None)

    @command("send")
    def on_send(self, agreed: Literal["", "agreed"] = "") -> None:
        if self._session.computer_level and self.match.seating.people:
            # Else each device that opened the link would move for it, and not always alike.
            self.dialog = ""
            self.expect_open()
        if not (agreed or self.match.sent or self.match.elsewhere):
            self.dialog = "post"
            return

        def send() -> None:
            from parlour.exchange import by_link  # noqa: PLC0415 - fetched on demand

            self._link = self.browser.history.site + by_link.send(self.match)
            self.present(())
            self.dialog, self.copied = "send", None

        self.with_extras(send)

    @command("share")
    def on_share(self) -> None:
        self.browser.sharing.share(self._link)

    @command("copy")
    def on_copy(self) -> None:
        self.copy(self._link)

    @command("export")
    def on_export(self) -> None:
        self.dialog = ""
        self.export(self.match.start.game, record.dumps(self.match))

    @command("hint")
    def on_hint(self) -> None:
        self.dialog = ""
        self.match.expect_hints()
        self.expect_open()
        if self._hint:
            self._tell(self._hint)
        else:
            self.advice = _("Let me think…")
            self.with_extras(self._ask_for_hint)

    @command("result")
    def on_result(self, wish: Literal["show", "hide"]) -> None:
        self._result_hidden = wish == "hide"

    @command("rematch")
    def on_rematch(self, wish: Literal["", "series", "helped"] = "") -> None:
        series = FIRST_TO if wish == "series" else None
        helping = self._outmatched if wish == "helped" else ()
        self.context.start(rematch(self.context, self.match, series=series, helping=helping))

    def present(self, steps: Sequence[Step], *, seen: bool = False, words: str = "") -> None:
        self._save()
        self._ledger.follow(self.match, moved=bool(steps))
        super().present(steps, seen=seen, words=words)

    def changed(self, timeline: Timeline) -> str:
        self._result_hidden = False
        if not self.match.over:
            self._let_computer_play(timeline.length + _PAUSE)
            player = self.table.scene.name(self.match.state.seat)
            return _("{player} to play.", player=player) + " " + self._prompt()
        self.dialog, self._outmatched = "", outmatched(self.context, self.match)
        result.enter(timeline, self.match, self.table)
        self.browser.focus("[data-result] h2")
        said = *result.verdict(self.table), result.series(self.match, self.table)
        return " ".join(filter(None, said))

    def _save(self) -> None:
        match_id = self.match.id
        if news := self._session.save():
            self._show_news(news)
            raise news.refusal
        if self.match.id != match_id:
            self.browser.history.go(f"#/play/{self.match.id}", replace=True)

    def _take(self, seat: int | None, *, as_guest: bool = False) -> None:
        self._session.sit(seat)
        if seat is not None and not as_guest:
            joining.recognise(self.match, seat, self.context.players)
        self.dialog = ""
        self.present(())
        if self._put_off and not self.notice:
            self.notify(self._put_off)
        self._put_off = None

    def _show_news(self, news: News) -> None:
        self._ledger.follow(self.match, moved=bool(news.steps))
        super().present(last_turn(news.steps))
        self.refresh()
        if news.forked:
            self.notify(lambda: _fork_notice(news))

    def _side_by_side(self, outcome: Child) -> Child:
        match, table = self.match, self.table
        can_hint = table.scene.open and match.hints
        # With nothing in hand or tried, what a tap did shows on the board, so the tray can wait.
        idle = table.scene.open and not table.controls.busy
        return (
            Soon("header", lambda: panel.bar(match, self.title, can_hint=can_hint)),
            Soon("ul", lambda: panel.players(table, over=match.over)),
            panel.felt(table, outcome, over=match.over),
            Soon("div", self._prompt_line),
            Soon("div", self._tray) if idle else self._tray(),
            Soon("div", self._recent),
        )

    def _face_to_face(self, outcome: Child) -> Child:
        match, table = self.match, self.table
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
            h("h1.unseen", self.title, tabindex=-1),
            panel.felt(table, over=match.over),
            places,
            h(f"div.outcome.edge-{table.scene.facing}", outcome) if outcome else None,
        )

    def _prompt_line(self) -> Node:
        return panel.prompt(self.match, self.table, self._prompt())

    def _tray(self) -> Node:
        hidden, to_send = self._result_hidden, self._session.awaits_link
        return panel.tray(self.match, self.table, result_hidden=hidden, to_send=to_send)

    def _recent(self) -> Node:
        steps = last_turn(self.match.steps)[-3:]
        return h("div.recent", (h("p", self.describe(step)) for step in steps))

    def _prompt(self) -> str:
        if self._session.awaits_link:
            return panel.waiting(self.match)
        if self._session.computer_level:
            return _("Thinking…")
        return self.advice or self.table.controls.prompt()

    def _let_computer_play(self, pause: float) -> None:
        if level := self._session.computer_level:
            self.ask(self._session.question(level), lambda plan: self.play(plan[:1]), after=pause)

    def _ask_for_hint(self) -> None:
        from parlour.computer.hints import Hint  # noqa: PLC0415 - fetched on demand

        def begin_hint(advice: "Advice") -> None:
            if self.match.state.seat not in self.match.hinted:
                self.match.take_hint()
                known_deals.remember(self.context, self.match, [self.match.state.seat])
                self._save()
            self._tell(self._hint or advice)

        question = self._session.question(HIGHEST_LEVEL)
        self.ask(Hint(question.position, question.seed), begin_hint)

    def _telling(self, hint: "Advice") -> "Telling":
        from parlour.screens.play import hints  # noqa: PLC0415 - fetched on demand

        return hints.tellings(self.table, hint)[: self._hint_step + 1][-1]

    def _tell(self, hint: "Advice") -> None:
        """Give the next step of the hint, or the last one again."""
        self._hint_step = self._hint_step + 1 if self._hint else 0
        telling = self._telling(hint)
        self._hint, self._sketches = hint, telling.sketches
        self.lay_table()
        if telling.selected:
            self.perform(self.table.animate(self.table.controls.suggest(telling.selected)))
        self.advice = telling.shown
        self.browser.announce(_("Hint: {advice}", advice=telling.spoken))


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
