"""A game's puzzles as a path in chapters. Only the open chapter's boards are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.i18n import N_, _
from parlour.games import exercises, registry
from parlour.learn.exercises import GRADES, Puzzle
from parlour.screens.layout import tappable
from parlour.screens.screen import part_of, still_table
from parlour.storage.progress import Tick
from parlour.ui.markup import Node, h, when
from parlour.ui.players import level_face
from parlour.ui.widgets import aria, card_link, icon, link, picture, unseen

GRADE_NAMES = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}
_LENGTH = 7
"""The puzzles in a chapter. `css/puzzles.css` winds the path for this many."""


class Chapter(NamedTuple):
    """A few puzzles of one grade, by their numbers."""

    grade: int
    numbers: list[int]


def chapters_of(puzzles: Sequence[Puzzle]) -> list[Chapter]:
    """Group puzzles, from the easiest. A puzzle keeps its number wherever it falls."""
    graded = {
        grade: [number for number, it in enumerate(puzzles, 1) if it.grade == grade]
        for grade in GRADES
    }
    return [
        Chapter(grade, numbers[start : start + _LENGTH])
        for grade, numbers in graded.items()
        for start in range(0, len(numbers), _LENGTH)
    ]


class Trail:
    """One game's path, and how far along it a player has come."""

    def __init__(self, game: str, ticks: dict[int, Tick]) -> None:
        self._game = registry.find(game)
        self._puzzles = part_of(game, self._game.puzzles).puzzles
        self._chapters = chapters_of(self._puzzles)
        self._boards: dict[int, Node] = {}
        order = [number for chapter in self._chapters for number in chapter.numbers]
        self._revealed = {it for it in order if ticks.get(it) is Tick.REVEALED}
        self._solved = {it for it in order if ticks.get(it) is Tick.UNAIDED} | self._revealed
        self._next = next((number for number in order if number not in self._solved), None)
        self.opened = next(
            (place for place, it in enumerate(self._chapters, 1) if self._next in it.numbers), None
        )
        """The chapter whose boards show, counted from 1."""

    def tab(self) -> Node:
        """Name the game, and count what is solved."""
        count = _("{won} of {played}", won=len(self._solved), played=len(self._puzzles))
        return h("span", h("b", _(self._game.title)), h("small", count))

    def card(self, number: int, title: str, note: str) -> Node:
        """A wide link to a puzzle."""
        if number in self._solved:
            note = _("Solved with the answer") if number in self._revealed else _("Solved!")
        return card_link(self._board(number), title, note, self._address(number))

    def view(self, *, boards: bool) -> Node:
        """Draw the next puzzle, then the chapters, with or without the boards on their stops."""
        onward = None
        if self._next:
            name = _("Puzzle {number}", number=self._next)
            onward = self.card(self._next, _("Next puzzle"), name)
        chapters = (self._chapter(*it, boards) for it in enumerate(self._chapters, 1))
        return h("div.journey", onward, h("ol.chapters", chapters), key=self._game.name)

    def _chapter(self, place: int, chapter: Chapter, boards: bool) -> Node:
        solved = [number in self._solved for number in chapter.numbers]
        is_open = place == self.opened
        trophy = picture("trophy" + when(to_win=not all(solved)), self._game.trophy())
        heading = tappable(
            "",
            f"chapter {place}",
            trophy if all(solved) else level_face(chapter.grade),
            h(
                "span",
                h("b", _("Chapter {number}", number=place)),
                h("small", _(GRADE_NAMES[chapter.grade])),
            ),
            h("span.beads", (h("i" + self._tick(it)) for it in chapter.numbers)),
            unseen(_("{won} of {played}", won=sum(solved), played=len(solved))),
            aria_expanded=aria(is_open),
        )
        stops = (
            (self._stop(it, self._board(it) if boards else None) for it in chapter.numbers),
            h("li", trophy, aria_hidden="true"),
        )
        sheet = link(_("Worksheet"), f"#/worksheet/{self._game.name}/{place}", symbol="list")
        inside = (h("ol.stops", stops), sheet) if is_open else None
        return h("li.card.chapter", h("h2", heading), inside)

    def _tick(self, number: int) -> str:
        return when(done=number in self._solved, revealed=number in self._revealed)

    def _stop(self, number: int, board: Node | None) -> Node:
        solved = number in self._solved
        name = (
            _("Puzzle {number}, solved", number=number)
            if solved
            else _("Puzzle {number}", number=number)
        )
        if number in self._revealed:
            name = _("Puzzle {number}, solved with the answer", number=number)
        stop = h(
            "a.stop" + self._tick(number),
            h("span.thumbnail", board),
            h("b", icon("tick") if solved else str(number), aria_hidden="true"),
            unseen(name),
            href=self._address(number),
            aria_current="step" if number == self._next else None,
        )
        return h("li", stop)

    def _board(self, number: int) -> Node:
        if number not in self._boards:
            self._boards[number] = still_table(exercises.begin(self._puzzles[number - 1])).figure()
        return self._boards[number]

    def _address(self, number: int) -> str:
        return f"#/puzzles/{self._game.name}/{number}"
