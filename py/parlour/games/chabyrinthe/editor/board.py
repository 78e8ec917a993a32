"""A board that may have gaps, drawn and put into words."""

from collections.abc import Collection
from functools import lru_cache

from parlour.core import i18n
from parlour.core.i18n import _
from parlour.games.chabyrinthe.grid import HEADINGS, Grid
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, words
from parlour.games.chabyrinthe.view.board import cat_pile, coordinates, ledge, night
from parlour.games.chabyrinthe.view.layout import RING, centre, frame, perch
from parlour.ui import canvas
from parlour.ui.canvas import CELL, Point, at
from parlour.ui.editor import wrong_marks
from parlour.ui.markup import Node, h
from parlour.ui.widgets import aria, art

_GAP = h("rect.gap", x=-44, y=-44, width=88, height=88, rx=8)
_FREE_SLOT = h("circle.gap", r=17)


def draw(state: State, selected: str, wrong: Collection[str]) -> Node:
    grid, points = state.grid, _points(state.grid)
    visitors = [
        *((slot, pieces.HOME) for slot in state.homes),
        *((slot, art("cat-pile")) for slot in state.arriving),
        *((slot, pieces.cat(cat, state.options.cats[cat])) for slot, cat in state.strays),
    ]
    visited = {slot for slot, _drawn in visitors}
    free = (slot for slot in range(len(grid.slots)) if slot not in visited)
    layers = (
        night(grid, 0),
        cat_pile(grid, len(state.hidden_cats), 0),
        h("g", (at(perch(grid, slot), _FREE_SLOT) for slot in free)),
        h("g", (ledge(grid, slot) for slot in sorted(visited))),
        h("g", (_card(grid, cell, card) for cell, card in enumerate(state.board))),
        coordinates(grid),
        h("g", (at(perch(grid, slot), drawn) for slot, drawn in visitors)),
        wrong_marks(points[place] for place in wrong if place in points),
        h("g", _frame(grid, selected) if selected else None),
    )
    return canvas.board(
        state.game, frame(grid), _("The rooftops"), layers, lambda: _targets(state, selected)
    )


def place_name(grid: Grid, place: str) -> str:
    if place in grid.slot_named:
        return words.slot_name(grid, grid.slot_named[place])
    return _(words.SHAPE_NAMES[place]) if place in words.SHAPE_NAMES else place


def label(state: State, place: str) -> str:
    """Say a cell or a slot, and what is on it."""
    grid = state.grid
    if place in grid.cell_named:
        card = state.board[grid.cell_named[place]]
        there = [words.card_name(card)] if card else []
    else:
        slot, values = grid.slot_named[place], state.options.cats
        there = [cat_label(values[cat]) for at_slot, cat in state.strays if at_slot == slot]
        there += [_("a cat, face down")] * (slot in state.arriving)
        there += [_("a home")] * (slot in state.homes)
    return ", ".join([place_name(grid, place), *(there or [_("empty")])])


def cat_label(value: int) -> str:
    """Cats of one value are all alike to the rules, so they go by that."""
    return _("a cat worth {value}", value=value)


@lru_cache(maxsize=3)
def _points(grid: Grid) -> dict[str, Point]:
    cells = {name: centre(grid, cell) for name, cell in grid.cell_named.items()}
    return cells | {name: perch(grid, slot) for name, slot in grid.slot_named.items()}


@lru_cache(maxsize=512)
def _card(grid: Grid, cell: int, card: str) -> Node:
    return at(centre(grid, cell), pieces.card(card) if card else _GAP, key=cell)


def _frame(grid: Grid, place: str) -> Node:
    scale = "scale(.8)" if place in grid.slot_named else None
    return at(_points(grid)[place], h("g", art("card-frame"), transform=scale))


def _targets(state: State, selected: str) -> list[list[Node]]:
    grid = state.grid
    places = {divmod(cell, grid.size): name for name, cell in grid.cell_named.items()}
    for name, cell, side in grid.slots:
        (row, column), (dx, dy) = divmod(cell, grid.size), HEADINGS[side]
        places[row + dy, column + dx] = name
    rows: list[list[Node]] = [[] for _row in range(grid.size + 2)]
    for (row, column), name in sorted(places.items()):
        target = _target(grid, name, (column, row), label(state, name), name == selected)
        rows[row + 1].append(target)
    return rows


@i18n.cached
def _target(grid: Grid, name: str, place: tuple[int, int], said: str, selected: bool) -> Node:
    x, y = _points(grid)[name]
    width, height = (CELL if 0 <= it < grid.size else RING for it in place)
    is_card = name in grid.cell_named
    hook = {"data_cell": name, "data_repeats": True} if is_card else {"data_slot": name}
    box = (x - width / 2, y - height / 2, width, height)
    return canvas.target(name, box, place, said, aria_selected=aria(selected), **hook)
