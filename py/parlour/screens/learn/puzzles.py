"""The puzzles, and today's puzzle and deal."""

from parlour.core import options
from parlour.core.i18n import N_, _
from parlour.games import exercises, registry
from parlour.learn.exercises import GRADES, Puzzle, PuzzleBook
from parlour.screens.commands import command
from parlour.screens.layout import page
from parlour.screens.learn import daily
from parlour.screens.learn.attempt import Attempt
from parlour.screens.screen import Context, Screen, part_of, still_table
from parlour.ui.markup import Node, h, when
from parlour.ui.table import Scene
from parlour.ui.widgets import button, card_link, icon, link

_GRADE_NAMES = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}


class PuzzleList(Screen):
    """Every puzzle, with a tick on those that are solved."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day = daily.today(context)

    @property
    def title(self) -> str:
        return _("Puzzles")

    def time_passed(self) -> bool:
        before, self._day = self._day, daily.today(self.context)
        return before != self._day

    def view(self) -> Node:
        done = self.context.progress.done
        game, number = exercises.puzzle_of_the_day(self._day)
        match = exercises.begin(_book_of(game).puzzles[number - 1])
        board = still_table(match.state, match.seats).figure()
        note = _("Solved!") if f"puzzles/{game}/{number}" in done else _(registry.find(game).title)
        todays = (
            card_link(board, _("Today's puzzle"), note, f"#/puzzles/{game}/{number}"),
            daily.card(self.context),
        )
        return page(
            "puzzles",
            self.title,
            h("div.columns", todays),
            (_list(it, done) for it, spec in registry.GAMES.items() if spec.puzzles),
        )


def _book_of(game: str) -> PuzzleBook:
    return part_of(game, registry.find(game).puzzles)


def _list(game: str, done: set[str]) -> Node:
    puzzles = [*enumerate(_book_of(game).puzzles, 1)]

    def entry(number: int) -> Node:
        solved = f"puzzles/{game}/{number}" in done
        label = _("Puzzle {number}, solved", number=number) if solved else None
        return h(
            "a.button.round" + when(primary=solved),
            icon("tick") if solved else str(number),
            href=f"#/puzzles/{game}/{number}",
            aria_label=label,
        )

    grades = (
        (
            h("h3", _(_GRADE_NAMES[grade])),
            h("div.numbers", (entry(number) for number, it in puzzles if it.grade == grade)),
        )
        for grade in GRADES
    )
    solved = sum(name.startswith(f"puzzles/{game}/") for name in done)
    count = h("small", _("{won} of {played}", won=solved, played=len(puzzles)))
    return h(
        "section.card.grades", h("header", h("h2", _(registry.find(game).title)), count), grades
    )


class PuzzleAttempt(Attempt):
    """One puzzle. Hints come in steps: a clue, the first action, and the whole turn."""

    def __init__(self, context: Context, game: str, number: str) -> None:
        self._game, self._book = game, _book_of(game)
        self._count = len(puzzles := self._book.puzzles)
        self._number = options.whole("puzzle", options.number(number), 1, self._count)
        self._puzzle: Puzzle = puzzles[self._number - 1]
        self._hints = 0
        super().__init__(context, self._puzzle)
        self.browser.announce(self.words())

    @property
    def title(self) -> str:
        return _("Puzzle {number}", number=self._number)

    def scene(self) -> Scene:
        piece = self._puzzle.piece
        stars = (piece,) if piece and not self.played else ()
        return super().scene()._replace(stars=stars, foreseen=self._puzzle.script, unaided=True)

    def judge(self) -> None:
        reached = self._book.reached(self._puzzle, self.match.start, self.match.state)
        self.solved = reached >= self._puzzle.target
        self.failed = self.turn_is_over and not self.solved
        if self.solved:
            self.context.progress.add([self._path])

    def words(self) -> str:
        if self.solved or self.failed:
            return _("Solved!") if self.solved else _("Not quite. Try again!")
        clue = [self._book.clue(self._puzzle)] if self._hints else []
        return " ".join([self._book.task(self._puzzle), *clue])

    def view(self) -> Node:
        grade = _(_GRADE_NAMES[self._puzzle.grade])
        heading = (
            h("span", f"{_(registry.find(self._game).title)} · {grade}"),
            button(_("Share"), "share", symbol="send"),
        )
        onward = (
            link(_("All the puzzles"), "#/puzzles"),
            button(_("Next"), "next", symbol="play", style=".primary")
            if self._number < self._count
            else None,
        )
        return self.frame(heading, onward)

    @command("hint")
    def on_hint(self) -> None:
        self.expect_unsolved()
        self._hints += 1
        if self._hints == 1:
            self.browser.announce(self.words())
        else:
            self.point_out(1 if self._hints == 2 else len(self._puzzle.answer))  # noqa: PLR2004

    @command("share")
    def on_share(self) -> None:
        url = f"{self.browser.site}#/{self._path}"
        (self.browser.share if self.browser.can_share else self.copy)(url)

    @command("next")
    def on_next(self) -> None:
        self.browser.go(f"#/puzzles/{self._game}/{self._number + 1}", replace=True)
        self.context.show(PuzzleAttempt(self.context, self._game, str(self._number + 1)))

    @property
    def _path(self) -> str:
        return f"puzzles/{self._game}/{self._number}"
