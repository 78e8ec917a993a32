"""The lessons in strategy: an example to watch, then three positions to try."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from parlour.core import options
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.games import exercises, registry
from parlour.learn.strategy import Fault, Plan
from parlour.match import Match, Step
from parlour.screens.commands import TakesCommands, command
from parlour.screens.dialogs.player_picker import whose
from parlour.screens.layout import page, tappable, tool
from parlour.screens.learn.attempt import Attempt
from parlour.screens.play import panel
from parlour.screens.play.table_screen import TableScreen
from parlour.screens.screen import Context, Screen, part_of, still_table
from parlour.storage.progress import TRIES
from parlour.ui.markup import Node, h, when
from parlour.ui.table import Scene, Sketch
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button, card_link, icon

_LOOK = 2200
"""Milliseconds for which a turn of the example is drawn before it is played, and stays after."""


class Topics(Screen):
    """A game's lessons in strategy, each with the board of its example."""

    heading = N_("Play to win")

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game, self._boards = registry.find(game), {}
        for key, drill in part_of(game, self._game.strategy).drills().items():
            self._boards[key] = still_table(exercises.begin(drill.positions[0])).figure()

    def view(self) -> Node:
        cards = map(self._card, self._game.topics())
        return page("courses", self.title, whose(self.context), h("ol.topics", cards))

    def _card(self, key: str) -> Node:
        topic, done = self._game.topics()[key], self.context.progress.drills(self._game.name, key)
        count = _("{won} of {played}", won=len(done), played=len(TRIES))
        board = self._boards[key], icon("tick") if len(done) == len(TRIES) else None
        return h("li", card_link(board, _(topic.title), count, topic.address))


class _Place(TakesCommands):
    """One position of a lesson, and the ways from it. Number 0 is the example."""

    def __init__(self, context: Context, game: str, key: str, number: str) -> None:
        self._context, spec = context, registry.find(game)
        self._strategy, self._topics = part_of(game, spec.strategy), spec.topics()
        if key not in self._topics:
            raise Refusal("no-part", N_("there is no such page for {game}"), game=_(spec.title))
        self.topic, self.drill = self._topics[key], self._strategy.drills()[key]
        self.number = options.whole("position", options.number(number or "0"), 0, len(TRIES))
        self.exercise = self.drill.positions[self.number]

    def fault(self, steps: Sequence[Step]) -> Fault | None:
        return self._strategy.fault(self.topic.key, steps, exercises.answered(self.exercise))

    @command("position")
    def go(self, number: int, key: str = "") -> None:
        """The new position takes this one's place in the history, so Back leaves the lesson."""
        topic = self._topics.get(key, self.topic)
        screen = open_lesson(self._context, topic.game, topic.key, str(number))
        self._context.browser.history.go(f"{topic.address}/{number}", replace=True)
        self._context.show(screen)

    def dots(self) -> Node:
        done = self._context.progress.drills(self.topic.game, self.topic.key)

        def dot(number: int) -> Node:
            label = _("Puzzle {number}", number=number) if number else _("Example")
            return tappable(
                when(done=number in done, film=not number),
                f"position {number}",
                None if number else icon("eye"),
                aria_label=_("{lesson}, done", lesson=label) if number in done else label,
                aria_current="step" if number == self.number else None,
            )

        return h("nav.dots", map(dot, (0, *TRIES)), aria_label=_("Lessons"))

    @command("next")
    def go_on(self) -> None:
        """Go to the next position, then to the next lesson, and last to the list."""
        keys = [*self._topics]
        if self.number < len(TRIES):
            self.go(self.number + 1)
        elif later := keys[keys.index(self.topic.key) + 1 :]:
            self.go(0, later[0])
        else:
            self._context.browser.history.go(f"#/strategy/{self.topic.game}", replace=True)
            self._context.show(Topics(self._context, self.topic.game))


def _next_button() -> Node:
    return button(_("Next"), "next", symbol="play", style=".primary.large")


class _Film(NamedTuple):
    """Half of an example."""

    style: Literal["played", "better"]
    words: str
    turns: tuple[Plan, ...]


class Example(TableScreen):
    """Plays the poor turn under a cross, then the good one under a tick, then draws both."""

    def __init__(self, context: Context, place: _Place) -> None:
        self._place, self._match = place, exercises.begin(place.exercise)
        fault = place.fault(exercises.begin(place.exercise).play(*place.drill.poor[0]))
        assert fault, "the tests hold every poor turn to be one"
        self._films = (
            _Film("played", fault.words, place.drill.poor),
            _Film("better", _(place.topic.advice), place.drill.good),
        )
        self._film, self._sketches = self._films[0], tuple[Sketch, ...]()
        self.parts = (place,)
        super().__init__(context)
        self.on_restart()

    @property
    def match(self) -> Match:
        return self._match

    @property
    def title(self) -> str:
        return _(self._place.topic.title)

    @property
    def task(self) -> str:
        return self._film.words

    @property
    def pointed(self) -> str:
        return "next" if self._ended else ""

    def why_closed(self) -> Refusal:
        return Refusal("example", N_("watch first, then try it yourself"))

    def scene(self) -> Scene:
        return super().scene()._replace(sketches=self._sketches, unaided=True)

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> None:
        if not self._ended:
            self.wait(timeline.length + _LOOK, self._roll_on)

    def status(self) -> str:
        return "" if self.match.steps else self._film.words

    def view(self) -> Node:
        sign = icon("close" if self._film.style == "played" else "tick")
        return h(
            f"main.play.exercise.{self.state.game}",
            panel.back_bar(self.title, tool(_("Start again"), "restart", "undo")),
            h("div.heading", whose(self.context), self._place.dots()),
            panel.felt(self.table, over=True),
            h(f"div.prompt.task.shown.{self._film.style}", sign, h("p", self._film.words)),
            h("div.tray", h("div.actions.stacked", _next_button(), data_onward=True)),
            key="example",
        )

    @command("restart")
    def on_restart(self) -> None:
        self._frames, self._ended = self._play(), False
        self._roll_on()

    def _roll_on(self) -> None:
        self.present(next(self._frames))

    def _play(self) -> Iterator[Sequence[Step]]:
        """Set up each frame in turn, and yield the steps that lead to it."""
        for film in self._films:
            self._film, self._match = film, exercises.begin(self._place.exercise)
            for plan in film.turns:
                self._sketches = (Sketch(plan, film.style),)
                yield ()
                self._sketches = ()
                yield self._match.play(*plan)
        self._match, self._ended = exercises.begin(self._place.exercise), True
        self._sketches = tuple(Sketch(it.turns[0], it.style) for it in self._films)
        yield ()


class Try(Attempt):
    """One position to try. The reason against a wrong try stays until the next."""

    def __init__(self, context: Context, place: _Place) -> None:
        self._place, self._fault = place, Fault("")
        self.parts = (place,)
        super().__init__(context, place.exercise)

    @property
    def title(self) -> str:
        return _(self._place.topic.title)

    def player_changed(self) -> None:
        self._place.go(self._place.number)

    def scene(self) -> Scene:
        reply = self._fault.reply if self.failed else ()
        sketches = (Sketch(reply, "played"),) if reply else ()
        return super().scene()._replace(sketches=sketches, unaided=True)

    def judge(self) -> None:
        if self.played:
            self._fault = Fault("")
        if self.turn_is_over:
            fault, topic = self._place.fault(self.match.steps), self._place.topic
            self.solved, self.failed = not fault, bool(fault)
            if fault:
                self._fault = fault
            else:
                self.context.progress.note_drill(topic.game, topic.key, self._place.number)

    def pause(self) -> int:
        # A reply is drawn, and needs a longer look.
        return 2 * _LOOK if self._fault.reply else super().pause()

    def words(self) -> str:
        if self.solved:
            return _("Well done!")
        return f"{self._fault.words} {_(self._place.topic.advice)}".lstrip()

    def view(self) -> Node:
        return self.frame(self._place.dots(), _next_button())


def open_lesson(context: Context, game: str, key: str, number: str = "") -> Screen:
    place = _Place(context, game, key, number)
    return (Try if place.number else Example)(context, place)
