"""The puzzles, and today's puzzle and deal."""

from parlour.core import options
from parlour.core.i18n import N_, _, ngettext
from parlour.game import State
from parlour.games import exercises, registry
from parlour.learn.exercises import Puzzle
from parlour.match import Match
from parlour.screens.addresses import find_address, study_address
from parlour.screens.commands import command
from parlour.screens.dialogs.player_picker import whose
from parlour.screens.layout import page
from parlour.screens.learn import daily
from parlour.screens.learn.attempt import Attempt
from parlour.screens.learn.chapters import GRADE_NAMES, Trail
from parlour.screens.screen import Context, Screen, part_of, still_table
from parlour.storage.progress import Tick
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Scene
from parlour.ui.widgets import button, link, unseen

_SHOWN = "puzzles.game"
"""The setting that names the game whose path was last followed."""
_FIRST_PAINT = 50
"""Milliseconds for the page to show, before the path's boards are drawn."""
_MISSED_SHOWN = 6


class PuzzleList(Screen):
    """Today's puzzle and deal, then one game's path."""

    heading = N_("Puzzles")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day = daily.today(context)
        self._shown = self.settings.get(_SHOWN, "")
        self._painted = False
        self.refresh()
        self.wait(_FIRST_PAINT, self._draw_boards)

    def refresh(self) -> None:
        progress = self.context.progress
        self._trails = {
            it: Trail(it, progress.ticks(it)) for it, spec in registry.GAMES.items() if spec.puzzles
        }
        self._own = _missed_chances(progress.own_puzzles())

    def stored_elsewhere(self) -> None:
        self.refresh()

    def time_passed(self) -> bool:
        before, self._day = self._day, daily.today(self.context)
        return before != self._day

    def view(self) -> Node:
        game, number = exercises.puzzle_of_the_day(self._day)
        puzzle = self._trails[game].card(number, _("Today's puzzle"), _(registry.find(game).title))
        tabs = {name: trail.tab() for name, trail in self._trails.items()}
        return page(
            "puzzles",
            self.title,
            whose(self.context),
            h("div.todays", puzzle, daily.card(self.context)),
            self._own,
            forms.choice(_("Choose a game"), "book", self._game, tabs, style=".books"),
            self._trails[self._game].view(boards=self._painted),
        )

    @command("book")
    def on_book(self, game: str) -> None:
        self._shown = game
        self.settings.set(_SHOWN, game)

    @command("chapter")
    def on_chapter(self, place: int) -> None:
        trail = self._trails[self._game]
        trail.opened = None if trail.opened == place else place

    def _draw_boards(self) -> None:
        self._painted = True

    @property
    def _game(self) -> str:
        return self._shown if self._shown in self._trails else next(iter(self._trails))


class PuzzleAttempt(Attempt):
    """One puzzle. Hints come in steps: a clue, the first action, and the whole turn."""

    def __init__(self, context: Context, game: str, number: str) -> None:
        self._game, self._book = game, part_of(game, registry.find(game).puzzles)
        self._count = len(puzzles := self._book.puzzles)
        self._number = options.whole("puzzle", options.number(number), 1, self._count)
        self._puzzle: Puzzle = puzzles[self._number - 1]
        self._hints = 0
        self._revealed = context.progress.ticks(game).get(self._number) is Tick.SHOWN
        super().__init__(context, self._puzzle)

    @property
    def title(self) -> str:
        return _("Puzzle {number}", number=self._number)

    def player_changed(self) -> None:
        self.context.show(PuzzleAttempt(self.context, self._game, str(self._number)))

    def scene(self) -> Scene:
        piece = self._puzzle.piece
        stars = (piece,) if piece and not self.played else ()
        return super().scene()._replace(stars=stars, foreseen=self._puzzle.script, unaided=True)

    def judge(self) -> None:
        reached = self._book.reached(self._puzzle, self.match.start, self.match.state)
        self.solved = reached >= self._puzzle.target
        self.failed = self.turn_is_over and not self.solved
        if self.solved:
            tick = Tick.REVEALED if self._revealed else Tick.UNAIDED
            self.context.progress.note_tick(self._game, self._number, tick)
            self.settings.set(_SHOWN, self._game)

    def words(self) -> str:
        if self.solved and self._revealed:
            return _("Solved with the answer")
        if self.solved or self.failed:
            return _("Solved!") if self.solved else _("Not quite. Try again!")
        clue = [self._book.clue(self._puzzle)] if self._hints else []
        return " ".join([self._book.task(self._puzzle), *clue])

    def view(self) -> Node:
        grade = _(GRADE_NAMES[self._puzzle.grade])
        heading = (
            h("span", f"{_(registry.find(self._game).title)} · {grade}"),
            button(_("Share"), "share", symbol="send"),
        )
        onward = (
            link(_("Puzzles"), "#/puzzles", symbol="puzzle"),
            link(_("Study"), study_address(self.match.start), symbol="search"),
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
            self._revealed = True
            self.context.progress.note_tick(self._game, self._number, Tick.SHOWN)
            self.point_out(1 if self._hints == 2 else len(self._puzzle.answer))  # noqa: PLR2004

    @command("share")
    def on_share(self) -> None:
        url = f"{self.browser.history.site}#/puzzles/{self._game}/{self._number}"
        (self.browser.sharing.share if self.browser.sharing.can_share else self.copy)(url)

    @command("next")
    def on_next(self) -> None:
        self.browser.history.go(f"#/puzzles/{self._game}/{self._number + 1}", replace=True)
        self.context.show(PuzzleAttempt(self.context, self._game, str(self._number + 1)))


def open_todays(context: Context) -> Screen:
    """Open today's puzzle at its own address, so that a reload after midnight keeps it."""
    game, number = exercises.puzzle_of_the_day(daily.today(context))
    context.browser.history.go(f"#/puzzles/{game}/{number}", replace=True)
    return PuzzleAttempt(context, game, str(number))


def _missed_chances(states: list[State]) -> Child:
    """Draw the first few that the coach saw a player miss as boards to tap, and count them all."""
    if not states:
        return None
    stops = (
        h(
            "a.stop",
            h("span.thumbnail", still_table(Match(state, seed=0)).figure()),
            unseen(_("Puzzle {number}", number=number)),
            href=find_address(state),
        )
        for number, state in enumerate(states[:_MISSED_SHOWN], 1)
    )
    return h(
        "section.card.figures-card.own-puzzles",
        h("h2", _("Your missed chances")),
        h("small", ngettext("{n} puzzle to solve", "{n} puzzles to solve", len(states))),
        h("ol", (h("li", stop) for stop in stops)),
    )
