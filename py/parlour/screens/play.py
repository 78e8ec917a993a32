"""The play screen: a match, and the taps and commands that move it on."""

from collections.abc import Sequence

from parlour import games
from parlour.game import Event, State, game_over
from parlour.i18n import _
from parlour.match import Match, Step
from parlour.screens import panel, result
from parlour.screens.log import Log
from parlour.screens.preferences import switches_on
from parlour.screens.screen import Context, Dialog, Screen, sheet, table_of
from parlour.shelf import NotSaved
from parlour.ui.markup import Node, h
from parlour.ui.show import AT_REST, Pose, Show
from parlour.ui.table import Reply, Scene, Table
from parlour.ui.widgets import link

_LONGEST_TURN = 60
"""The most actions of one turn that stay marked."""


class Play(Screen):
    """Every change is saved before it is shown."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match = match
        self._result_hidden = False
        self._lay_table()
        self._log = Log(self._describe, match.seats)

    @property
    def title(self) -> str:
        return _(games.find(self.match.start.game).title)

    @property
    def stays_awake(self) -> bool:
        return not self.match.over

    def refresh(self) -> None:
        self._log = Log(self._describe, self.match.seats)
        self.table.restage(self._scene())

    def begin(self) -> None:
        """Save a new match, and show its set-up."""
        self._played(self.match.steps)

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
            panel.bar(match, self.title),
            panel.players(match, table),
            h("div.felt", table.board(), outcome),
            panel.prompt(match, table),
            panel.tray(match, table, result_hidden=self._result_hidden),
            h("div.recent", (h("p", self._describe(step)) for step in self._last_turn()[-3:])),
            panel.command(),
            sheet("moves", Dialog(_("Moves"), log), shown=self.dialog == "moves"),
            key=match.id,
        )

    def view_dialog(self) -> Dialog | None:
        if self.dialog == "legend":
            rules = link(_("All the rules"), f"#/rules/{self.match.start.game}", symbol="book")
            return Dialog(_("What the pieces do"), (self.table.legend(), rules))
        if self.dialog == "menu":
            return panel.menu(self.match, self.title, update_ready=self.browser.update_ready)
        return panel.question(self.dialog)

    def on_tap(self, target: str) -> None:
        if self.match.over:
            raise game_over()
        self._answer(self.table.controls.tap(target))

    def on_lift(self, source: str) -> None:
        self.table.controls.lift(source)

    def on_drop(self, source: str, target: str = "") -> None:
        if not self.match.over:
            self._answer(self.table.controls.drop(source, target))

    def on_cancel(self) -> None:
        if not self.match.over:
            self.on_tap("cancel")

    def on_command(self, text: str) -> None:
        self._played(self.match.play(" ".join(text.split())))

    def on_type(self) -> None:
        self.dialog = ""
        self.browser.focus("[data-command]")

    def on_undo(self, agreed: str = "") -> None:
        match = self.match
        if match.can_undo and match.undo_crosses_chance and not (match.relaxed or agreed):
            self.dialog = "undo"
            return
        match.undo()
        self._changed(_("Taken back."))

    def on_redo(self) -> None:
        self._played(self.match.redo())

    def on_finish(self) -> None:
        self.match.finish()
        self._changed("")

    def on_result(self, wish: str) -> None:
        self._result_hidden = wish == "hide"

    def on_rematch(self) -> None:
        """The same players and rules again, with the next seat starting."""
        match = self.match
        seats = match.seats[1:] + match.seats[:1]
        self.start(Match(match.start, seats=seats, take_backs=match.take_backs))

    def _answer(self, reply: Reply) -> None:
        if reply.actions:
            self._played(self.match.play(*reply.actions), seen=reply.seen)
        else:
            self._perform(self.table.show(reply.preview, seen=reply.seen))
            self.browser.announce(self.table.controls.prompt())

    def _played(self, steps: Sequence[Step], *, seen: bool = False) -> None:
        self._changed(" ".join(map(self._describe, steps)), _events(steps), seen=seen)

    def _changed(self, words: str, events: Sequence[Event] = (), *, seen: bool = False) -> None:
        try:
            self.shelf.save(self.match)
        except NotSaved as trouble:
            self.alert = trouble
        self._lay_table()
        show = self.table.show(events, seen=seen)
        self.dialog, self._result_hidden = "", False
        if self.match.over:
            show.wait(300 if show.tracks else 0)
            show.move("result", 320, Pose(y=24, scale=0.9, opacity=0), AT_REST, easing="ease-out")
            show.sound("win")
            self.browser.focus("[data-result] h2")
        self._perform(show)
        self.browser.announce(f"{words} {panel.status(self.match, self.table)}".strip())

    def _perform(self, show: Show) -> None:
        self.browser.perform(show, sound=self.settings.get("sound", True))

    def _scene(self) -> Scene:
        match = self.match
        switches = switches_on(self.settings, match.start.game)
        return Scene(match.seats, tuple(_events(self._last_turn())), switches, open=not match.over)

    def _lay_table(self) -> None:
        self.table: Table[State] = table_of(self.match.start.game)(self.match.state, self._scene())

    def _last_turn(self) -> list[Step]:
        """The steps of the turn that was played last, or is being played."""
        steps = self.match.steps[-_LONGEST_TURN:]
        return [step for step in steps if step.before.turn == steps[-1].before.turn]

    def _describe(self, step: Step) -> str:
        return self.table.describe(step, self.table.scene)


def _events(steps: Sequence[Step]) -> list[Event]:
    return [event for step in steps for event in step.events]
