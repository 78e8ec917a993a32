"""A Chabyrinthe turn that is not yet played, in words and drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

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

_LIKELY = 3
"""How many of the cards that a draw may give are shown."""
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
        drawn += _likely(state, sketch.likely[:_LIKELY])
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
            return _push(state, slot, [card], order, way=-1 if played else 1)
    return None


def _likely(state: State, likely: Sequence[str]) -> Iterator[Child]:
    """Lay each card that may be drawn where it would go in."""
    cards = defaultdict(list)
    for push in likely:
        _verb, name, card = push.split()
        cards[state.grid.slot_named[name]].append(card)
    return (_push(state, slot, some) for slot, some in cards.items())


def _push(state: State, slot: int, cards: Sequence[str], order: str = "", way: int = 1) -> Child:
    """Lay cards side by side at a slot, clear of a cat or a home there, with an arrow in."""
    grid = state.grid
    _name, cell, side = grid.slots[slot]
    x, y = beside(grid, cell, side, 100)
    taken = slot in (*state.homes, *(stray.slot for stray in state.strays))
    shifts = (way * it for it in ((62, -62, 120) if taken else (0, 58, -58)))
    places = [(x + shift, y) if side in "NS" else (x, y + shift) for shift in shifts]
    frame = h("rect.solid", x=-30, y=-30, width=60, height=60, rx=9)
    lying = (
        at(place, frame, h("g", pieces.card(card), transform="scale(.47)"))
        for place, card in zip(places, cards, strict=False)
    )
    way_in = [places[0], beside(grid, cell, side, 52), beside(grid, cell, side, 22)]
    (x, y), aside = places[0], 46 * way
    label = (x + aside, y) if side in "NS" else (x, y + aside)
    return sketches.arrow(way_in), lying, order and sketches.badge(label, h("text", order, y=8))


def _rotation(point: Point, angle: int, order: str) -> Node:
    """Say which way a card turns and, in a turn of several actions, when."""
    if angle not in _ARROWS:
        words = f"{order}: {angle}°" if order else f"{angle}°"
        return sketches.badge(point, h("text", words, y=8), width=96 if order else 72)
    if not order:
        return sketches.badge(point, sketches.sign(_ARROWS[angle]))
    number = h("text", order, x=-15, y=8)
    return sketches.badge(point, number, sketches.sign(_ARROWS[angle], 12), width=68)
