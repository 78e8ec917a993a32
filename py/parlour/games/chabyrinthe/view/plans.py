"""A Chabyrinthe turn that is not yet played, in words and drawn."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.game import Event
from parlour.games.chabyrinthe.events import CatWon, Pushed, Turned
from parlour.games.chabyrinthe.grid import Grid
from parlour.games.chabyrinthe.rehearsal import rehearse
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, words
from parlour.games.chabyrinthe.view.layout import beside, centre, perch
from parlour.ui import sketches
from parlour.ui.canvas import CELL, Point, at
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Sketch

_ARROWS = {90: "right", 270: "left"}
_ROTATIONS = {
    "90": N_("Turn {cell} a quarter to the right."),
    "180": N_("Turn {cell} half round."),
    "270": N_("Turn {cell} a quarter to the left."),
}


def say(state: State, plan: Sequence[str]) -> str:
    said = []
    for action in plan:
        match action.split():
            case ["turn", cell, angle]:
                said.append(_(_ROTATIONS[angle], cell=cell))
            case ["push", slot, card]:
                where = words.slot_name(state.grid, state.grid.slot_named[slot])
                name = words.card_name(card)
                said.append(_("Push the card in {where}: {card}.", where=where, card=name))
            case ["draw"]:
                said.append(_("Draw a card."))
    return " ".join(said)


def draw(state: State, sketch: Sketch) -> Node:
    """Draw a turn over the board: its actions, and the way of each cat that it brings home."""
    grid, steps = state.grid, rehearse(state, sketch.plan)
    events = [event for step in steps for event in step.events]
    seen = [stray.cat for stray in state.strays]
    wins = [event for event in events if isinstance(event, CatWon) and event.cat in seen]
    drawn: list[Child] = [sketches.ring(perch(grid, win.slot), 42) for win in wins]
    if sketch.style != "clue":
        drawn += (_way(grid, win) for win in wins)
        for number, step in enumerate(steps):
            order = str(number + 1) if steps[1:] else ""
            drawn.append(_action(grid, step.events[0], order, played=sketch.style == "played"))
    elif not wins and isinstance(first := events[0], Turned | Pushed):
        place = centre(grid, first.cell) if isinstance(first, Turned) else perch(grid, first.slot)
        drawn.append(sketches.ring(place, 44))
    return h(f"g.sketch.{sketch.style}", drawn, data_sketch=sketch.style)


def _way(grid: Grid, win: CatWon) -> Node:
    points = [beside(grid, win.path[0].cell, win.path[0].entry, CELL / 2)]
    for cell, entry, exit_ in win.path:
        points += (beside(grid, cell, side, CELL / 5) for side in (entry, exit_))
    points.append(beside(grid, win.path[-1].cell, win.path[-1].exit, CELL / 2))
    return h("g.thin", sketches.stroke(points))


def _action(grid: Grid, event: Event, order: str, *, played: bool) -> Child:
    """What was played keeps inside and below what was better, so that both show on one card."""
    lower, half = (32, 39) if played else (-32, 48)
    match event:
        case Turned(_seat, cell, angle):
            x, y = centre(grid, cell)
            corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
            outline = sketches.stroke([(x + half * dx, y + half * dy) for dx, dy in corners])
            return outline, _rotation((x, y + 1.4 * lower), angle, order)
        case Pushed(_seat, slot, card):
            _name, cell, side = grid.slots[slot]
            x, y = outside = beside(grid, cell, side, 66)
            lying = at(outside, h("g", pieces.card(card), transform="scale(.5)"))
            number = h("text", order, y=8)
            aside = (x - 1.5 * lower, y) if side in "NS" else (x, y + 1.5 * lower)
            return (
                sketches.arrow([outside, beside(grid, cell, side, 4)]),
                lying,
                sketches.badge(aside, number) if order else None,
            )
    return None


def _rotation(point: Point, angle: int, order: str) -> Node:
    """Say which way a card turns and, in a turn of several actions, when."""
    if angle not in _ARROWS:
        words = f"{order}: {angle}°" if order else f"{angle}°"
        return sketches.badge(point, h("text", words, y=8), width=96 if order else 72)
    if not order:
        return sketches.badge(point, sketches.sign(_ARROWS[angle]))
    number = h("text", order, x=-15, y=8)
    return sketches.badge(point, number, sketches.sign(_ARROWS[angle], 12), width=68)
