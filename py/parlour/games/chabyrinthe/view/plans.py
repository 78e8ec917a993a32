"""A Chabyrinthe turn that is not yet played, in words and drawn."""

from collections.abc import Sequence
from math import dist

from parlour.core.i18n import N_, _
from parlour.game import Event
from parlour.games.chabyrinthe.events import CatWon, Pushed, Turned
from parlour.games.chabyrinthe.grid import Grid
from parlour.games.chabyrinthe.rehearsal import rehearse
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, words
from parlour.games.chabyrinthe.view.layout import RING, beside, centre, perch
from parlour.ui import sketches
from parlour.ui.canvas import CELL, Point, at
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Sketch

_LIKELY = 3
"""How many of the cards that a draw may give are shown."""
_SHIFTS = (0, 62, -62, 124, -124)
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
        acts = [step.events[0] for step in steps if step.action != "draw"]
        for number, event in enumerate(acts, 1):
            order = str(number) if acts[1:] or sketch.likely else ""
            drawn.append(_action(state, event, order, played=sketch.style == "played"))
        likely = map(str.split, sketch.likely[:_LIKELY])
        drawn.append(
            _pushes(state, [(grid.slot_named[slot], card) for _push, slot, card in likely])
        )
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


def _action(state: State, event: Event, order: str, *, played: bool) -> Child:
    """What was played keeps inside and below what was better, so that both show on one card."""
    lower, half = (32, 39) if played else (-32, 48)
    match event:
        case Turned(_seat, cell, angle):
            x, y = centre(state.grid, cell)
            corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
            outline = sketches.stroke([(x + half * dx, y + half * dy) for dx, dy in corners])
            return outline, _rotation((x, y + 1.4 * lower), angle, order)
        case Pushed(_seat, slot, card):
            return _pushes(state, [(slot, card)], order, way=-1 if played else 1)
    return None


def _pushes(
    state: State, pushes: Sequence[tuple[int, str]], order: str = "", way: int = 1
) -> Child:
    """Lay each card by its slot, clear of cats, homes and the others, with an arrow in."""
    grid, frame = state.grid, h("rect.solid", x=-30, y=-30, width=60, height=60, rx=9)
    taken = [perch(grid, slot) for slot in (*state.homes, *(it.slot for it in state.strays))]
    arrows: list[Child] = []
    cards: list[Child] = []
    for slot, card in pushes:
        _name, cell, side = grid.slots[slot]
        (x, y), (dx, dy) = perch(grid, slot), (way, 0) if side in "NS" else (0, way)
        shifted = ((x + dx * shift, y + dy * shift) for shift in _SHIFTS)
        places = [it for it in shifted if _on_the_board(grid, it)]
        busy = taken + [perch(grid, other) for other, _card in pushes if other != slot]
        x, y = place = max(places, key=lambda it: min(60, *(dist(it, other) for other in busy)))
        taken.append(place)
        arrows.append(sketches.arrow([place, *(beside(grid, cell, side, it) for it in (52, 22))]))
        cards.append(at(place, frame, h("g", pieces.card(card), transform="scale(.47)")))
        if order:
            cards.append(sketches.badge((x + 46 * dx, y + 46 * dy), h("text", order, y=8)))
    return arrows, cards


def _on_the_board(grid: Grid, point: Point) -> bool:
    """Whether a sketched card there is seen whole."""
    return all(30 - RING <= it <= grid.size * CELL + RING - 30 for it in point)


def _rotation(point: Point, angle: int, order: str) -> Node:
    """Say which way a card turns and, in a turn of several actions, when."""
    if angle not in _ARROWS:
        words = f"{order}: {angle}°" if order else f"{angle}°"
        return sketches.badge(point, h("text", words, y=8), width=96 if order else 72)
    if not order:
        return sketches.badge(point, sketches.sign(_ARROWS[angle]))
    number = h("text", order, x=-15, y=8)
    return sketches.badge(point, number, sketches.sign(_ARROWS[angle], 12), width=68)
