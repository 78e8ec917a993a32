"""A study's moves: a row for each turn, and each side line set in under the turn it leaves."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from parlour.core.i18n import _, isolated
from parlour.match import Seat, Step
from parlour.match.study import Move, Study
from parlour.ui.markup import Child, Node, h, when

_DEEPEST = 4
"""Side lines within side lines are set in no further than this."""
_LONGEST_ACTION = 20


class Row(NamedTuple):
    """The actions of one turn, in one line."""

    steps: tuple[tuple[Move, Step], ...]
    level: int
    """0 on the main line."""
    opens: bool
    """Whether a side line begins here."""


def rows(root: Move) -> Iterator[Row]:
    """Lay out every move after the root, each after all that lead to it."""
    waiting = [(move, 0, False) for move in root.children[:1]]
    while waiting:
        first, level, opens = waiting.pop()
        steps = _turn_from(first)
        yield Row(steps, level, opens)
        waiting += [(move, level, False) for move in steps[-1][0].children[:1]]
        for move, _step in steps[opens:]:
            assert move.parent
            waiting += [(other, level + 1, True) for other in move.parent.children[:0:-1]]


def _turn_from(first: Move) -> tuple[tuple[Move, Step], ...]:
    steps: list[tuple[Move, Step]] = []
    move: Move | None = first
    while move and move.step and (not steps or _turn(move.step) == _turn(steps[0][1])):
        steps.append((move, move.step))
        move = next(iter(move.children), None)
    return tuple(steps)


def _turn(step: Step) -> tuple[int, int]:
    return step.before.turn, step.before.seat


class MoveTree:
    """Keeps the rows that it has drawn, and redraws only those that changed."""

    def __init__(self, study: Study, seats: Sequence[Seat], say: Callable[[Step], str]) -> None:
        self._study, self._seats, self._say = study, seats, say
        self._moves = [study.root]
        """By their numbers, which commands name and which are never used twice."""
        self._numbers = {study.root: 0}
        self._revision: int | None = None
        self._rows: list[tuple[Row, tuple[str, ...]]] = []
        self._drawn: dict[object, Node] = {}
        self._nodes: list[Node] = []
        self._here: Move | None = None
        self._changes = count()
        self._change = 0

    def move(self, number: int) -> Move:
        """Find the move that a command names."""
        return self._moves[number]

    def view(self, *, shown: bool) -> Node:
        """Draw the list. The moves that lead to the cursor are the actions so far."""
        study = self._study
        if self._revision != study.label.revision:
            self._revision, self._here = study.label.revision, None
            self._rows = [
                (it, tuple(move.note for move, _step in it.steps)) for it in rows(study.root)
            ]
        if self._here is not study.here:
            self._here, self._change = study.here, next(self._changes)
            self._redraw()
        return h(
            "div.tree",
            h("div.turn-row", self._button(study.root, h("span", _("Start"))), key="start"),
            self._nodes,
            role="group",
            aria_label=_("Moves"),
            data_log=True,
            data_follow=f"{id(self)} {self._change} {shown}",
        )

    def _redraw(self) -> None:
        here, before = self._study.here, self._drawn
        played = set(here.history())
        self._drawn = {}
        for row, notes in self._rows:
            moves = tuple(move for move, _step in row.steps)
            so_far = len(played.intersection(moves))
            look = moves, row.level, row.opens, notes, so_far, here in moves
            self._drawn[look] = before.get(look) or self._row(row, so_far)
        self._nodes = [*self._drawn.values()]

    def _row(self, row: Row, so_far: int) -> Node:
        first, step = row.steps[0]
        colour = self._seats[step.before.seat].colour
        return h(
            f"div.turn-row.{colour}.level-{min(row.level, _DEEPEST)}" + when(opens=row.opens),
            h("span.unseen", _("Side line")) if row.opens else None,
            h("b.number", str(step.before.turn)),
            (self._action(*it, played=n < so_far) for n, it in enumerate(row.steps)),
            key=first,
        )

    def _action(self, move: Move, step: Step, *, played: bool) -> Child:
        action = step.action
        short = action if len(action) <= _LONGEST_ACTION else action.partition(" ")[0]
        return self._button(
            move,
            h("code" + when(chance=step.before.awaited_chance), short),
            h("q", isolated(move.note)) if move.note else None,
            title=self._say(step),
            data_action=action if played else None,
        )

    def _button(self, move: Move, *content: Child, **attributes: object) -> Node:
        if move not in self._numbers:
            self._numbers[move] = len(self._moves)
            self._moves.append(move)
        here = move is self._study.here
        return h(
            "button",
            content,
            type="button",
            tabindex=0 if here else -1,
            aria_current="step" if here else None,
            data_do=f"go {self._numbers[move]}",
            **attributes,
        )
