"""A screen with a table on it: a state, and the taps and typed actions that move it on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from parlour.errors import Refusal
from parlour.game import Event, State, game_over
from parlour.match import Match, Step
from parlour.screens.commands import command
from parlour.screens.dialogs.preferences import switches_on
from parlour.screens.screen import Context, Screen, table_of
from parlour.ui.table import Reply, Scene, Table
from parlour.ui.timeline import Timeline

_LONGEST_TURN = 60
"""The most actions of one turn that stay marked."""


class Playable(Screen, ABC):
    """Turns taps into actions, and shows what they did."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.advice = ""
        """Shown in place of the prompt, until the next tap."""
        self.lay_table()

    @property
    @abstractmethod
    def state(self) -> State:
        """What is on the table."""

    @property
    @abstractmethod
    def moment(self) -> object:
        """Differs whenever an action is played or taken back."""

    @property
    def stays_awake(self) -> bool:
        return True

    @property
    def facing(self) -> int:
        """The edge to which dialogs and messages are turned: see `Scene.facing`."""
        return 0

    def refresh(self) -> None:
        self.advice = ""
        self.table.restage(self.scene())

    @abstractmethod
    def why_closed(self) -> Refusal | None:
        """Why nobody at this screen may act now."""

    @command("tap")
    def on_tap(self, target: str) -> None:
        self.expect_open()
        self._answer(self.table.controls.tap(target))

    @command("lift")
    def on_lift(self, source: str) -> None:
        self.expect_open()
        self.table.controls.lift(source)

    @command("drop")
    def on_drop(self, source: str, target: str = "") -> None:
        if not self.why_closed():
            self._answer(self.table.controls.drop(source, target))

    @command("cancel")
    def on_cancel(self) -> None:
        if not self.why_closed():
            self.on_tap("cancel")

    @command("command")
    def on_command(self, text: str) -> None:
        self.expect_open()
        self.play([self.table.spell(text)])

    @command("type")
    def on_type(self) -> None:
        self.dialog = None
        self.browser.focus("[data-command]")

    def expect_open(self) -> None:
        """Refuse unless someone at this screen may act."""
        if refusal := self.why_closed():
            raise refusal

    @abstractmethod
    def play(self, actions: Sequence[str], *, seen: bool = False) -> None:
        """Play one decision, and show it."""

    def present(self, steps: Sequence[Step], *, seen: bool = False, words: str = "") -> None:
        """Show the table as it now stands, after these steps."""
        self.forget()
        # A refusal was about how things stood then.
        self.advice, self.alert = "", None
        self.lay_table()
        timeline = self.table.animate(events_of(steps), seen=seen)
        self.changed(timeline, steps)
        self.perform(timeline)
        self.browser.announce(
            lambda: " ".join(filter(None, [words, *map(self.describe, steps), self.status()]))
        )

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> None:
        """Add to the timeline of a change."""

    def status(self) -> str:
        """Say how things stand."""
        return self.table.controls.prompt()

    @abstractmethod
    def scene(self) -> Scene:
        """What to draw besides the state."""

    def lay_table(self) -> None:
        """Lay out the state as it stands, with nothing selected."""
        self.table: Table[State] = table_of(self.state.game)(self.state, self.scene())

    def describe(self, step: Step) -> str:
        """Say in words what an action did."""
        return self.table.describe(step, self.table.scene)

    def _answer(self, reply: Reply) -> None:
        self.advice = ""
        if reply.actions:
            self.play(reply.actions, seen=reply.seen)
        else:
            self.perform(self.table.animate(reply.preview, seen=reply.seen))
            self.browser.announce(self.table.controls.prompt)


class TableScreen(Playable, ABC):
    """A match on a table: what a game, a lesson and a puzzle have in common."""

    @property
    @abstractmethod
    def match(self) -> Match:
        """What is being played."""

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def moment(self) -> object:
        return len(self.match.steps)

    def why_closed(self) -> Refusal | None:
        return game_over() if self.match.over else None

    def play(self, actions: Sequence[str], *, seen: bool = False) -> None:
        self.present(self.match.play(*actions), seen=seen)

    def scene(self) -> Scene:
        switches = switches_on(self.context, self.match.start.game, self.helped)
        recent = tuple(events_of(last_turn(self.match.steps)))
        is_open = not self.why_closed()
        return Scene(self.match.seats, recent, switches, is_open, self.match.elsewhere)


def last_turn(steps: Sequence[Step]) -> list[Step]:
    """The steps of the turn that was played last, or is being played."""
    return [step for step in steps[-_LONGEST_TURN:] if step.before.turn == steps[-1].before.turn]


def events_of(steps: Sequence[Step]) -> list[Event]:
    return [event for step in steps for event in step.events]
