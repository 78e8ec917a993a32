"""How a match of Table Gype closes: a little theatre, where each seat's dice bow in a row."""

from collections import Counter
from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.games.gype.events import Hopped, Leapt, PickedUp, Stepped
from parlour.games.gype.rules import State
from parlour.games.gype.view import pieces
from parlour.match import Step, places
from parlour.ui import finale
from parlour.ui.canvas import CELL, at
from parlour.ui.markup import Node, h
from parlour.ui.table import Scene
from parlour.ui.widgets import art

_FRONT = 254
_SCALES = {2: (0.52, 0.42), 3: (0.5, 0.35), 4: (0.46, 0.29)}
"""How large the dice are on the top step and on the others, by the number of players."""
_RISER, _LEDGE = 9, 14


def scene(state: State, scene: Scene) -> Node:
    """Draw every seat's dice on a podium. The leader's are on top, under the cup if alone."""
    ranks = places(state)
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    large, small = _SCALES[len(order)]
    top = _FRONT - (len(order) - 1) * (small * CELL + _RISER)
    # Each step is wider than the one above it, however few dice stand there.
    half = large * CELL * (max(state.options.dice) + 0.5) / 2
    steps = []
    for place, seat in enumerate(order):
        colour, floor = scene.seats[seat].colour, top + place * (small * CELL + _RISER)
        dice = _dice(state, seat, colour, small if place else large)
        steps.append(_step(colour, floor, half + place * _LEDGE, dice))
    room = top - large * CELL
    trophy = h("g", art("trophy-gype"), transform=f"scale({min((room - 34) / CELL, 1):.2f})")
    cup = at((finale.WIDTH / 2, (room + 34) / 2), trophy) if ranks.count(min(ranks)) == 1 else None
    return finale.stage(art("finale-boards"), cup, steps, art("finale-curtains"))


def fact(steps: Sequence[Step], seat: int) -> str:
    hops: Counter[int] = Counter()
    moves = rolls = 0
    for step in steps:
        for event in step.events:
            if isinstance(event, Hopped | Stepped | Leapt | PickedUp) and event.die.seat == seat:
                hops[step.before.turn] += isinstance(event, Hopped)
                rolls += isinstance(event, PickedUp)
                moves += not isinstance(event, PickedUp)
    if (longest := max(hops.values(), default=0)) > 1:
        return _("Longest hop: {n}", n=longest)
    if moves:
        return _("Moves made: {n}", n=moves)
    return _("Dice rolled: {n}", n=rolls) if rolls else _("Kept everyone company")


def _dice(state: State, seat: int, colour: str, scale: float) -> list[Node]:
    """Draw a seat's dice side by side, or a blank die for a seat that never lined up."""
    dice = [pieces.die(colour, die.face) for die in state.board if die and die.seat == seat]
    dice = dice or [h("g", art(f"die-{colour}"))]
    size = scale * CELL
    return [
        finale.actor(f"{seat}-{n}", ((n - (len(dice) - 1) / 2) * size, -size * 0.46), scale, die)
        for n, die in enumerate(dice)
    ]


def _step(colour: str, floor: float, half: float, dice: list[Node]) -> Node:
    return at(
        (finale.WIDTH / 2, floor),
        h("rect.riser", x=-half, width=2 * half, height=finale.HEIGHT, rx=5),
        h("rect.carpet", x=-half - 4, y=-2, width=2 * half + 8, height=_RISER, rx=4),
        dice,
        selector=f"g.{colour}",
    )
