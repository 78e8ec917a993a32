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
            drawn.append(_action(grid, event, order, played=sketch.style == "played"))
        drawn += _likely(grid, sketch.likely[:_LIKELY])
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
            (x, y), upright = perch(grid, slot), grid.slots[slot].side in "NS"
            aside = (x - 1.5 * lower, y) if upright else (x, y + 1.5 * lower)
            return _push(grid, slot, [card]), order and sketches.badge(aside, h("text", order, y=8))
    return None


def _likely(grid: Grid, likely: Sequence[str]) -> Iterator[Child]:
    """Lay each card that may be drawn where it would go in."""
    cards = defaultdict(list)
    for push in likely:
        _verb, name, card = push.split()
        cards[grid.slot_named[name]].append(card)
    return (_push(grid, slot, some) for slot, some in cards.items())


def _push(grid: Grid, slot: int, cards: Sequence[str]) -> Child:
    """Lay cards side by side at a slot, with an arrow into the board."""
    _name, cell, side = grid.slots[slot]
    x, y = outside = beside(grid, cell, side, 100)
    shifts = (56 * (number - (len(cards) - 1) / 2) for number in range(len(cards)))
    places = ((x + shift, y) if side in "NS" else (x, y + shift) for shift in shifts)
    frame = h("rect.solid", x=-31, y=-31, width=62, height=62, rx=9)
    lying = (
        at(place, frame, h("g", pieces.card(card), transform="scale(.48)"))
        for place, card in zip(places, cards, strict=True)
    )
    return sketches.arrow([outside, beside(grid, cell, side, 24)]), lying


def _rotation(point: Point, angle: int, order: str) -> Node:
    """Say which way a card turns and, in a turn of several actions, when."""
    if angle not in _ARROWS:
        words = f"{order}: {angle}°" if order else f"{angle}°"
        return sketches.badge(point, h("text", words, y=8), width=96 if order else 72)
    if not order:
        return sketches.badge(point, sketches.sign(_ARROWS[angle]))
    number = h("text", order, x=-15, y=8)
    return sketches.badge(point, number, sketches.sign(_ARROWS[angle], 12), width=68)
