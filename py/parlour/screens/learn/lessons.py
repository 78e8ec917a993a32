"""The lessons: a few words, and something to do at once."""

from parlour.core import options
from parlour.core.i18n import _
from parlour.games import exercises, registry
from parlour.screens.commands import command
from parlour.screens.layout import page
from parlour.screens.learn.attempt import Attempt
from parlour.screens.screen import Context, Screen, part_of
from parlour.ui.markup import Node, h, when
from parlour.ui.players import LEVELS
from parlour.ui.table import Scene
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button, cover, link

_PATIENCE = 7000
"""Milliseconds without an action, after which the next tap is pointed out."""


class Courses(Screen):
    """Which game to learn."""

    @property
    def title(self) -> str:
        return _("Learn to play")

    def view(self) -> Node:
        done = self.context.progress.done
        covers = (
            cover(
                name,
                game.cover(),
                _(game.title),
                _("Learned! Go through it again?")
                if f"learn/{name}" in done
                else _("Learn in five minutes."),
                f"#/learn/{name}",
            )
            for name, game in registry.GAMES.items()
            if game.lessons
        )
        return page("courses", self.title, h("div.covers", covers))


class LessonAttempt(Attempt):
    """One lesson. The next takes its place in the history, so Back leaves the course."""

    def __init__(self, context: Context, game: str, number: str = "1") -> None:
        self._game, self._course = game, part_of(game, registry.find(game).lessons)
        self._lessons = self._course.lessons
        self._number = options.whole("lesson", options.number(number), 1, len(self._lessons))
        self._lesson = self._lessons[self._number - 1]
        self._answered = exercises.answered(self._lesson)
        self._nudged = False
        super().__init__(context, self._lesson)
        self.pointing = len(self._lesson.answer) * self._lesson.guided
        self.wait(_PATIENCE, self._guide)
        self.browser.announce(self.words())

    @property
    def title(self) -> str:
        return _(registry.find(self._game).title)

    def scene(self) -> Scene:
        return (
            super().scene()._replace(stars=() if self.solved else self._course.stars(self._lesson))
        )

    def judge(self) -> None:
        self.solved = self._course.learned(self.match.state, self._answered)
        spent = self.turn_is_over or len(self.played) >= len(self._lesson.answer)
        self.failed = spent and not self.solved
        if self.failed:
            self._nudged = True
            self._guide()
        elif self.solved and self._number == len(self._lessons):
            self.context.progress.add([f"learn/{self._game}"])

    def words(self) -> str:
        if self.solved:
            last = self._number == len(self._lessons)
            return _("You know how to play!") if last else _("Well done!")
        if self._nudged:
            return _("Not quite. {nudge}", nudge=_(self._lesson.nudge))
        return _(self._lesson.task)

    def changed(self, timeline: Timeline) -> str:
        self.wait(timeline.length + _PATIENCE, self._guide)
        return super().changed(timeline)

    def view(self) -> Node:
        count = len(self._lessons)
        dots = (
            h("i" + when(done=n < self._number + self.solved, now=n == self._number))
            for n in range(1, count + 1)
        )
        label = _("Lesson {number} of {count}", number=self._number, count=count)
        onward = button(_("Next"), "next", symbol="play", style=".primary.large")
        if self._number == count:
            invitation = _("Play against {name}", name=_(LEVELS[1][0]))
            onward = link(
                invitation, f"#/new/{self._game}?bots=0,1", symbol="play", style=".primary"
            )
        return self.frame(h("span.dots", dots, role="img", aria_label=label), onward)

    @command("hint")
    def on_hint(self) -> None:
        self.expect_unsolved()
        self.point_out(len(self._lesson.answer))

    @command("next")
    def on_next(self) -> None:
        self.browser.go(f"#/learn/{self._game}/{self._number + 1}", replace=True)
        self.context.show(LessonAttempt(self.context, self._game, str(self._number + 1)))

    def _guide(self) -> None:
        self.pointing = len(self._lesson.answer)
