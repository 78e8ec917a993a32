"""Chabyrinthe as numbers. All seats share one board, so they see it the same way up."""

from functools import cache
from itertools import combinations

from parlour.games.chabyrinthe.cards import ANGLES, SHAPE_OF, SHAPES, SIDES, gutter_at
from parlour.games.chabyrinthe.diagram import place
from parlour.games.chabyrinthe.grid import Grid
from parlour.games.chabyrinthe.options import MOST_ACTIONS, MOST_BONUS
from parlour.games.chabyrinthe.rules import State
from parlour.games.encoding import Planes, seats_from

_PAIRS = tuple(combinations(SIDES, 2))
_JOINS = {
    card: [plane for plane, (one, other) in enumerate(_PAIRS) if other in gutter_at(card, one)]
    for card in SHAPE_OF
}
_CATS, _HOMES, _DRAWN = range(len(_PAIRS), len(_PAIRS) + 3)
_VALUES = range(1, 10)


def count(state: State) -> int:
    return len(_numbers(state.grid))


def choices(state: State, _begun: str) -> dict[int, str]:
    numbers = _numbers(state.grid)
    return {numbers[action]: action for action in state.actions()}


def planes(state: State, seat: int, _begun: str) -> Planes:
    options, grid = state.options, state.grid
    marks: dict[tuple[int, int, int], float] = {
        (cell // grid.size + 1, cell % grid.size + 1, plane): 1
        for cell, card in enumerate(state.board)
        for plane in _JOINS[card]
    }
    for slot, cat in state.strays:
        marks[*place(grid, slot), _CATS] = options.cats[cat] / _VALUES[-1]
    for slot in state.homes:
        marks[*place(grid, slot), _HOMES] = 1
    facts: list[float] = []
    most = sum(options.cats) + len(options.cats) * max(options.bonus, default=0)
    mover, scores = state.to_move, state.scores
    for it in seats_from(seat, options.players):
        facts += [it == mover, scores[it] / most]
        facts += [options.actions_of(it) / MOST_ACTIONS, options.bonus_of(it) / MOST_BONUS]
    facts += [state.actions_left / MOST_ACTIONS, state.may_draw, options.two_pushes]
    facts += [state.hand == shape for shape in SHAPES]
    hidden = [options.cats[cat] for cat in state.hidden_cats]
    facts += [hidden.count(value) / len(options.cats) for value in _VALUES]
    facts += [unseen / sum(options.gutters) for unseen in state.unseen]
    under = [(SHAPES.index(shape) + 1) / len(SHAPES) for shape in state.ejected]
    facts += under + [0] * (sum(options.gutters) - len(grid.cells) - len(under))
    return Planes(grid.size + 2, _DRAWN, marks, facts)


@cache
def _numbers(grid: Grid) -> dict[str, int]:
    turns = (f"turn {cell} {angle}" for cell in grid.cells for angle in ANGLES)
    pushes = (f"push {slot.name} {card}" for slot in grid.slots for card in SHAPE_OF)
    return {action: number for number, action in enumerate((*turns, "draw", *pushes))}
