"""The lessons: a few words, and something to do at once."""

from collections.abc import Sequence

from parlour.core import options
from parlour.core.i18n import N_, _
from parlour.games import exercises, registry
from parlour.games.spec import GameSpec
from parlour.learn.exercises import Mark
from parlour.match import Step, usual_seats
from parlour.screens.commands import command
from parlour.screens.dialogs.player_picker import called, portrait, whose
from parlour.screens.layout import page, tappable
from parlour.screens.learn.attempt import Attempt
from parlour.screens.screen import Context, Screen, part_of
from parlour.screens.setup.new_match import new_match
from parlour.screens.setup.seat_choices import coloured
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.players import LEVELS
from parlour.ui.table import Scene
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button, card_link, cover, link, picture

_PATIENCE = 7000
"""Milliseconds without an action, after which the next tap is pointed out."""


class Courses(Screen):
    """Which game to learn."""

    heading = N_("Learn to play")

    def view(self) -> Node:
        courses = (self._course(game) for game in registry.GAMES.values() if game.lessons)
        return page("courses", self.title, whose(self.context), h("div.covers", courses))

    def _course(self, game: GameSpec) -> Node:
        """The rules, and under them the strategy."""
        name, progress = game.name, self.context.progress
        learned = progress.has_learned(name)
        note = _("Learned! Go through it again?") if learned else _("Learn in five minutes.")
        count = _("{won} of {played}", won=progress.habits(name), played=len(game.topics()))
        trophy = picture("trophy", game.trophy())
        return h(
            "div",
            cover(name, game.cover(), _(game.title), note, f"#/learn/{name}"),
            game.strategy and card_link(trophy, _("Play to win"), count, f"#/strategy/{name}"),
        )


class LessonAttempt(Attempt):
    """One lesson. The next takes its place in the history, so Back leaves the course."""

    def __init__(self, context: Context, game: str, number: str = "") -> None:
        self._game, self._course = game, part_of(game, registry.find(game).lessons)
        self._lessons = self._course.lessons
        count = len(self._lessons)
        self._to_do = {*range(1, count + 1)} - context.progress.lessons(game, count)
        chosen = options.number(number) if number else self._first_to_do
        self._number = options.whole("lesson", chosen, 1, count)
        # Whoever goes through a finished course again ends at its last lesson.
        self._ends_course = (self._to_do or {count}) == {self._number}
        self._lesson = self._lessons[self._number - 1]
        self._answered = exercises.answered(self._lesson)
        self._why_not = self._nudge = ""
        self._stalled = False
        super().__init__(context, self._lesson)
        self.pointing = len(self._lesson.answer) * self._lesson.guided
        self.wait(_PATIENCE, self._stall)

    @property
    def title(self) -> str:
        return _(registry.find(self._game).title)

    @property
    def pointed(self) -> str:
        if self.solved:
            # The first lesson also shows the way to the next.
            onward = "first-game" if self._ends_course else "next"
            return onward if self._stalled or self._number == 1 else ""
        return "restart" if self._stalled and not self.on_track else super().pointed

    def player_changed(self) -> None:
        self.on_lesson(self._number)

    def scene(self) -> Scene:
        return super().scene()._replace(stars=self._course.stars(self._lesson))

    def judge(self) -> None:
        steps = self.match.steps
        mark = self._course.mark(steps, self._answered) if steps else Mark()
        self.solved, self.failed = mark.right, bool(mark.wrong)
        if steps:
            # A reason outlasts the taking back of its try, but isn't true of the next one.
            self._why_not = mark.wrong
        if self.failed:
            self._nudge = self._lesson.nudge_after(mark)
            self._guide()
        elif self.solved:
            self._to_do.discard(self._number)
            self.context.progress.note_lesson(self._game, self._number, ends_course=not self._to_do)

    def words(self) -> str:
        if self.solved:
            return _("You know how to play!") if self._ends_course else _("Well done!")
        return f"{self._why_not} {_(self._nudge or self._lesson.task)}".lstrip()

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> None:
        self._stalled = False
        self.wait(timeline.length + _PATIENCE, self._stall)
        super().changed(timeline, steps)

    def view(self) -> Node:
        count = len(self._lessons)
        onward: Child = button(_("Next"), "next", symbol="play", style=".primary.large")
        if self._ends_course:
            strategy = link(_("Play to win"), f"#/strategy/{self._game}", symbol="star")
            onward = strategy, self._invitation()
        return self.frame(
            h("nav.dots", map(self._dot, range(1, count + 1)), aria_label=_("Lessons")), onward
        )

    @command("next")
    def on_next(self) -> None:
        last = self._number == len(self._lessons)
        self.on_lesson(self._first_to_do if last else self._number + 1)

    @command("first-game")
    def on_first_game(self) -> None:
        """Seat whoever did the lessons against the gentlest computer, on the same board."""
        players, (own, other) = self.context.players, usual_seats(2)
        player = players.current_player
        seats = coloured([player.seat() if player else own, other._replace(bot=1)], players)
        little = registry.find(self._game).little or {}
        texts = {name: str(value) for name, value in little.items()}
        self.context.start(new_match(self._game, texts, seats, label=self.context.new_label()))

    @command("lesson")
    def on_lesson(self, number: int) -> None:
        self.browser.history.go(f"#/learn/{self._game}/{number}", replace=True)
        self.context.show(LessonAttempt(self.context, self._game, str(number)))

    @property
    def _first_to_do(self) -> int:
        return min(self._to_do, default=1)

    def _invitation(self) -> Node:
        player = self.context.players.current_player
        words = _("Play against {name}", name=_(LEVELS[1]))
        return tappable(
            ".button.primary.play-as",
            "first-game",
            portrait(player),
            h("span", h("bdi", called(player)), " ", h("span", words)),
        )

    def _dot(self, number: int) -> Node:
        label = _("Lesson {number} of {count}", number=number, count=len(self._lessons))
        if number not in self._to_do:
            label = _("{lesson}, done", lesson=label)
        return tappable(
            when(done=number not in self._to_do),
            f"lesson {number}",
            aria_label=label,
            aria_current="step" if number == self._number else None,
        )

    def _stall(self) -> None:
        self._stalled = True
        self._guide()

    def _guide(self) -> None:
        self.pointing = len(self._lesson.answer)
