"""A study's moves: a row for each turn, and each side line set in under the turn it leaves."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from parlour.core.i18n import _, isolated
from parlour.match import Step
from parlour.match.study import Move, Outline, Study
from parlour.ui.markup import Child, Node, h, when

_DEEPEST = 4
"""Side lines within side lines are set in no further than this."""
_LONGEST_ACTION = 20
_PAGE = 25
"""Rows are drawn in pages of so many: the cursor's, and one on either side."""
_LOG_PAGE = 100


class Row(NamedTuple):
    """The actions of one turn, in one line."""

    moves: list[Move]
    level: int
    """0 on the main line."""
    opens: bool
    """Whether a side line begins here."""


def rows(root: Move) -> Iterator[Row]:
    """Lay out every move after the root, each after all that lead to it."""
    waiting = [(move, 0, False) for move in root.children[:1]]
    while waiting:
        first, level, opens = waiting.pop()
        moves = [first]
        while moves[-1].children and _turn(moves[-1].children[0]) == _turn(first):
            moves.append(moves[-1].children[0])
        yield Row(moves, level, opens)
        waiting += [(move, level, False) for move in moves[-1].children[:1]]
        for move in moves[opens:]:
            assert move.parent
            waiting += [(other, level + 1, True) for other in move.parent.children[:0:-1]]


def _turn(move: Move) -> tuple[int, int]:
    return move.before.turn, move.before.seat


class MoveList:
    """Draws only the rows near the cursor, and of those only the ones that changed."""

    def __init__(self, study: Study, say: Callable[[Step], str]) -> None:
        self._study, self._say = study, say
        self._outline: Outline | None = None
        self._drawn: dict[object, Node] = {}
        self._logged: Move | None = None
        self._log_pages: dict[Move, Node] = {}
        self._log = h("div")

    def view(self, shown: str) -> Node:
        """Draw the list, which scrolls to the cursor whenever that or `shown` changes."""
        here, before = self._study.here, self._drawn
        if self._outline is not self._study.outline:
            self._outline, before = self._study.outline, {}
            self._lay_out()
        page = self._places.get(here, 0) // _PAGE
        first, last = max(page - 1, 0) * _PAGE, (page + 2) * _PAGE
        self._drawn = {}
        for row in self._rows[first:last]:
            look = row.moves[0], here in row.moves and here, *(it.note for it in row.moves)
            self._drawn[look] = before.get(look) or self._row(row)
        return h(
            "div.tree",
            self._way_to(self._study.root, _("Start")),
            self._way_to(self._rows[first - 1].moves[0], _("Earlier")) if first else None,
            self._drawn.values(),
            (self._way_to(row.moves[0], _("Later")) for row in self._rows[last : last + 1]),
            role="group",
            aria_label=_("Moves"),
            data_follow=f"{id(here)} {shown}",
        )

    def log(self) -> Node:
        """List every action so far, unseen, for other programs."""
        if self._logged is not self._study.here:
            self._logged, before = self._study.here, self._log_pages
            moves = self._logged.history()
            pages = (moves[it : it + _LOG_PAGE] for it in range(0, len(moves), _LOG_PAGE))
            self._log_pages = {it[-1]: before.get(it[-1]) or _log_page(it) for it in pages}
            self._log = h("div", self._log_pages.values(), data_log=True, hidden=True)
        return self._log

    def _lay_out(self) -> None:
        self._rows = [*rows(self._study.root)]
        self._places = {move: place for place, row in enumerate(self._rows) for move in row.moves}

    def _way_to(self, move: Move, word: str) -> Node:
        return h("div.turn-row", self._button(move, h("span", word)), key=word)

    def _row(self, row: Row) -> Node:
        state = row.moves[0].before
        colour = self._study.seats[state.seat].colour
        return h(
            f"div.turn-row.{colour}.level-{min(row.level, _DEEPEST)}" + when(opens=row.opens),
            h("span.unseen", _("Side line")) if row.opens else None,
            h("b.number", str(state.own_turn)),
            map(self._action, row.moves),
            key=row.moves[0],
        )

    def _action(self, move: Move) -> Child:
        action = move.action
        short = action if len(action) <= _LONGEST_ACTION else action.partition(" ")[0]
        return self._button(
            move,
            h("code" + when(chance=move.before.awaited_chance), short),
            h("q", isolated(move.note)) if move.note else None,
            title=move.step and self._say(move.step),
        )

    def _button(self, move: Move, *content: Child, title: str | None = None) -> Node:
        here = move is self._study.here
        return h(
            "button",
            content,
            type="button",
            title=title,
            tabindex=0 if here else -1,
            aria_current="step" if here else None,
            data_do=f"go {self._study.outline.numbers[move]}",
        )


def _log_page(moves: list[Move]) -> Node:
    return h("div", (h("i", data_action=move.action) for move in moves))
