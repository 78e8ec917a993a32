"""A chapter of puzzles on paper, with the answers on a page of their own."""

from parlour.core import options
from parlour.core.i18n import N_, _
from parlour.game import CHANCE
from parlour.games import exercises, registry
from parlour.screens.layout import page
from parlour.screens.learn.chapters import GRADE_NAMES, chapters_of
from parlour.screens.screen import Context, Screen, part_of, table_of
from parlour.ui.markup import Node, h
from parlour.ui.table import Scene
from parlour.ui.widgets import button


class Worksheet(Screen):
    """The screen shows the sheets as they will print, in black and white."""

    heading = N_("Worksheet")

    def __init__(self, context: Context, game: str, chapter: str) -> None:
        super().__init__(context)
        self._game = registry.find(game)
        self._book = part_of(game, self._game.puzzles)
        chapters = chapters_of(self._book.puzzles)
        self._place = options.whole("chapter", options.number(chapter), 1, len(chapters))
        self._chapter = chapters[self._place - 1]
        self.refresh()

    def refresh(self) -> None:
        numbers = self._chapter.numbers
        chapter = _("Chapter {number}", number=self._place)
        name = f"{_(self._game.title)} · {chapter} · {_(GRADE_NAMES[self._chapter.grade])}"
        first = exercises.begin(self._book.puzzles[numbers[0] - 1])
        legend = table_of(self._game.name)(first.state, Scene(first.seats)).legend()
        self._sheets = (
            h(
                "section.paper.questions",
                h("header", h("h2", name), h("p.blank", _("Name"))),
                h("ol", map(self._question, numbers), h("li", legend)),
            ),
            h(
                "section.paper.answers",
                h("header", h("h2", _("Answers")), h("p", name)),
                h("p", _("Any other turn that does as well is right too.")),
                h("ol", map(self._answer, numbers)),
            ),
        )

    def view(self) -> Node:
        action = button(_("Print"), "print", symbol="download", style=".primary")
        return page("worksheet", self.title, action, self._sheets)

    def _question(self, number: int) -> Node:
        puzzle = self._book.puzzles[number - 1]
        match = exercises.begin(puzzle)
        scene = Scene(match.seats, stars=(puzzle.piece,) if puzzle.piece else (), unaided=True)
        name, colour = _("Puzzle {number}", number=number), match.seats[match.state.seat].colour
        return h(
            f"li.{colour}-to-play",
            h("h3", name),
            h("figure", table_of(self._game.name)(match.state, scene).figure(name)),
            h("p", h("b", self._book.task(puzzle))),
            h("p.given", self._book.given(puzzle)),
            h("p.blank"),
        )

    def _answer(self, number: int) -> Node:
        puzzle = self._book.puzzles[number - 1]
        match = exercises.begin(puzzle)
        colour = match.seats[match.state.seat].colour
        steps = match.play(*puzzle.answer)
        # What the player did, without what chance made of it.
        moves = [it._replace(events=it.events[:1]) for it in steps if it.mover != CHANCE]
        # On paper, nobody is red.
        seats = tuple(it._replace(name=_("Player")) for it in match.seats)
        scene = Scene(seats, tuple(it.events[0] for it in moves), unaided=True)
        table = table_of(self._game.name)(match.state, scene)
        lines = (h("li", table.describe(it, scene), " ", h("code", it.action)) for it in moves)
        return h(
            f"li.{colour}-to-play",
            h("figure", table.figure()),
            h("div", h("h3", _("Puzzle {number}", number=number)), h("ul", lines)),
        )
