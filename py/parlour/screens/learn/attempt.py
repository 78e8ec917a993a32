"""A table with one thing to do on it: what a lesson and a puzzle share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import CHANCE
from parlour.games import exercises
from parlour.learn.exercises import Lesson, Puzzle
from parlour.match import Match, Step
from parlour.screens.commands import command
from parlour.screens.dialogs import preferences
from parlour.screens.dialogs.player_picker import whose
from parlour.screens.layout import tool
from parlour.screens.play import dialogs, panel
from parlour.screens.play.table_screen import TableScreen
from parlour.screens.screen import Context, Dialog
from parlour.ui import sounds
from parlour.ui.markup import Child, Node, h, marked, when
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import icon


class Attempt(TableScreen, ABC):
    """A wrong try stays on the board for a moment, then is taken back."""

    def __init__(self, context: Context, exercise: Lesson | Puzzle) -> None:
        self._exercise, self.answer = exercise, exercise.answer
        self.solved = self.failed = False
        self.pointing = 0
        """For how many actions of the answer the next tap is pointed out."""
        self._match = exercises.begin(exercise)
        super().__init__(context)
        self.browser.announce(self.words())

    @property
    def match(self) -> Match:
        return self._match

    @property
    def played(self) -> list[str]:
        """The player's actions so far."""
        return [step.action for step in self.match.steps if step.mover != CHANCE]

    @property
    def turn_is_over(self) -> bool:
        """Whether the one turn has been used up."""
        return self.match.over or self.match.state.turn != self.match.start.turn

    @property
    def task(self) -> str:
        return self.words()

    @property
    def pointed(self) -> str:
        return f"tap {target}" if (target := self._next_tap()) else ""

    @property
    def on_track(self) -> bool:
        """Whether the try so far is the start of the answer."""
        return tuple(self.played) == self.answer[: len(self.played)]

    @abstractmethod
    def judge(self) -> None:
        """Set `solved` or `failed`, if the try so far settles it."""

    @abstractmethod
    def words(self) -> str:
        """Say what to do, or how it went."""

    def why_closed(self) -> Refusal | None:
        if self.solved:
            return Refusal("solved", N_("well done! Go on to the next one"))
        return Refusal("failed", N_("try again from the start")) if self.failed else None

    def present(self, steps: Sequence[Step], *, seen: bool = False, words: str = "") -> None:
        self.judge()
        super().present(steps, seen=seen, words=words)

    def expect_unsolved(self) -> None:
        """Refuse once there is nothing left to find."""
        if self.solved:
            self.expect_open()

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> None:
        if self.solved:
            timeline.sound(sounds.WIN, 200)
            self.browser.focus("[data-onward] > :last-child")
        elif self.failed:
            self.wait(timeline.length + self.pause(), self.on_restart)

    def pause(self) -> int:
        """Give the milliseconds for which a wrong try stays."""
        return 1300

    def status(self) -> str:
        return self.words()

    def frame(self, heading: Child, onward: Child) -> Node:
        """Draw the table under a heading. Once it is solved, `onward` fills the tray."""
        table, game = self.table, self.match.start.game
        silent = "" if self.solved else preferences.why_silent(self.context)
        tray = (
            h("div.actions.stacked", onward, data_onward=True, key="onward")
            if self.solved
            else table.tray()
        )
        view = h(
            f"main.play.exercise.{game}",
            panel.back_bar(
                self.title,
                tool(_("Start again"), "restart", "undo"),
                tool(_("Hint"), "hint", "hint", enabled=not self.solved),
            ),
            h("div.heading", whose(self.context), heading),
            panel.felt(table, over=self.solved),
            h(
                "div.prompt.task" + when(solved=self.solved),
                icon("tick") if self.solved else preferences.aloud_button(self.context),
                h("p", self.words(), h("small", silent, role="status") if silent else None),
                h(f"span.{self.match.seats[self.match.start.seat].colour}", table.gauge())
                if table.scene.open
                else None,
            ),
            h("div.tray", tray),
            panel.command(),
            key=self.title,
        )
        return marked(view, f"tap {self._next_tap()}")

    def dialogs(self) -> Sequence[Dialog]:
        return [dialogs.Legend(self)]

    @command("restart")
    def on_restart(self) -> None:
        self._match, self.solved, self.failed = exercises.begin(self._exercise), False, False
        self.present(())

    @command("hint")
    def on_hint(self) -> None:
        self.expect_unsolved()
        self.point_out(len(self.answer))

    def point_out(self, actions: int) -> None:
        """Point out the answer's first actions, going back to the start if the try has strayed."""
        self.pointing = actions
        if self.failed or not self.on_track:
            self.on_restart()
        if ahead := self.answer[len(self.played) : actions]:
            self.browser.announce(_("Hint: {advice}", advice=self.table.describe_action(ahead[0])))

    def _next_tap(self) -> str:
        answer, done = self.answer, len(self.played)
        if self.why_closed() or done >= min(self.pointing, len(answer)):
            return ""
        return self.table.controls.towards(answer[done]) if self.on_track else ""
