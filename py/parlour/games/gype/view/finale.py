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
_SCALES = {2: (0.6, 0.48), 3: (0.58, 0.46, 0.4), 4: (0.56, 0.41, 0.35, 0.3)}
"""How large each row's dice are, from the front of the stage to the back."""
_RISER = 9


def scene(state: State, scene: Scene) -> Node:
    """Draw every seat's dice on steps, with the leader's in front."""
    ranks = places(state)
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    rows, floor = [], float(_FRONT)
    for seat, scale in zip(order, _SCALES[len(order)], strict=True):
        rows.append(_row(state, seat, scene.seats[seat].colour, floor, scale))
        floor -= scale * CELL + _RISER
    trophy = h("g", art("trophy-gype"), transform=f"scale({min((floor - 30) / CELL, 1):.2f})")
    cup = at((finale.WIDTH / 2, (floor + 48) / 2), trophy) if floor > CELL - _RISER else None
    return finale.stage(art("finale-boards"), cup, reversed(rows), art("finale-curtains"))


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


def _row(state: State, seat: int, colour: str, floor: float, scale: float) -> Node:
    """Draw a step with a seat's dice on it, or a blank die for a seat that never lined up."""
    dice = [pieces.die(colour, die.face) for die in state.board if die and die.seat == seat]
    dice = dice or [h("g", art(f"die-{colour}"))]
    size = scale * CELL
    # Each step is wider than the one behind it, however few dice stand there.
    half = size * (max(state.options.dice) + 0.5) / 2
    actors = (
        finale.actor(f"{seat}-{n}", ((n - (len(dice) - 1) / 2) * size, -size * 0.46), scale, die)
        for n, die in enumerate(dice)
    )
    return at(
        (finale.WIDTH / 2, floor),
        h("rect.riser", x=-half, width=2 * half, height=finale.HEIGHT, rx=5),
        h("rect.carpet", x=-half - 4, y=-2, width=2 * half + 8, height=_RISER, rx=4),
        actors,
        selector=f"g.{colour}",
    )
