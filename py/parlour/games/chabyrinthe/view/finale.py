"""How a match of Chabyrinthe closes: a street where each player's cats sit at a warm window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from parlour.core.i18n import _, ngettext
from parlour.games.chabyrinthe.events import CatWon, Turned
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, words
from parlour.match import Step, places
from parlour.ui import finale
from parlour.ui.canvas import at
from parlour.ui.markup import Node, h
from parlour.ui.table import Scene
from parlour.ui.widgets import art

_WIDEST_HOUSE = 380
_EAVES, _LINTEL, _SILL = 96, 112, 250
_CAT_WIDTH, _CAT_HEIGHT, _ROW = 62, 84, 44
"""The room that a cat takes, and how far each row peeps over the one in front."""
_LARGEST_CAT = 1.25
_GOOD_TURN = _LONG_WALK = 3


def scene(state: State, scene: Scene) -> Node:
    """Draw a house for each seat. A star shines on the roof of whoever leads."""
    count = len(scene.seats)
    plot = min((finale.WIDTH - 12) / count, _WIDEST_HOUSE)
    houses = (
        at(
            (finale.WIDTH / 2 + (seat - (count - 1) / 2) * plot, 0),
            _house(plot / 2 - 9, scene.seats[seat].colour, starred=place == 1 and bool(cats)),
            _gathering(cats, plot - 42) if cats else at((0, _SILL), art("finale-candle")),
            selector=f"g.house.{scene.seats[seat].colour}",
        )
        for seat, (place, cats) in enumerate(zip(places(state), state.won, strict=True))
    )
    return finale.stage(art("finale-night"), houses)


def fact(steps: Sequence[Step], seat: int) -> str:
    own = [
        (step.before.turn, event)
        for step in steps
        for event in step.events
        if isinstance(event, CatWon | Turned) and event.seat == seat
    ]
    wins = [(turn, event) for turn, event in own if isinstance(event, CatWon)]
    if not wins:
        return _("Cards turned: {n}", n=len(own)) if own else _("Kept a light on for the cats")
    if (most := max(Counter(turn for turn, _win in wins).values())) >= _GOOD_TURN:
        return _("Most cats in one turn: {n}", n=most)
    walk = max((win for _turn, win in wins), key=lambda win: len(win.path))
    if len(walk.path) >= _LONG_WALK:
        return ngettext("Longest walk: {n} gutter", "Longest walk: {n} gutters", len(walk.path))
    return _("Brought {cat} home", cat=words.cat_name(walk.cat))


def _house(half: float, colour: str, *, starred: bool) -> Node:
    """Draw a house front that reaches `half` its width to each side of the origin."""
    pane, drop = half - 12, _SILL - _LINTEL
    drape = min(pane * 0.62, 56)
    curtain = f"M{pane:g} {_LINTEL}h{-drape:g}q4 52 {drape - 9:g} 74l-4 {drop - 74}h13Z"
    roof = f"M{-half - 7:g} {_EAVES}L{-half + 20:g} 42H{half - 20:g}L{half + 7:g} {_EAVES}Z"
    return h(
        "g",
        at((half - 38, 42), art("finale-chimney")),
        h("rect.wall", x=-half, y=_EAVES, width=2 * half, height=2 * finale.HEIGHT),
        h("path.slates", d=roof),
        h("path", d=roof, fill="url(#tiles)"),
        h("rect.pane", x=-pane, y=_LINTEL, width=2 * pane, height=drop, fill="url(#lamplight)"),
        h("path.curtain", d=curtain),
        h("path.curtain", d=curtain, transform="scale(-1 1)"),
        h("rect.sill", x=-pane - 7, y=_SILL, width=2 * pane + 14, height=12, rx=4),
        at((0, 69), h("circle.plaque", r=20), h("g", art(f"die-{colour}"), transform="scale(.27)")),
        at((0, 24), art("finale-star")) if starred else None,
    )


def _gathering(cats: Sequence[int], width: float) -> Iterator[Node]:
    """Seat cats on the sill in as many rows as shows them largest, the back row first."""

    def scale_for(abreast: int) -> float:
        height = _CAT_HEIGHT + _ROW * (ceil(len(cats) / abreast) - 1)
        return min(width / (abreast * _CAT_WIDTH), (_SILL - _LINTEL) / height, _LARGEST_CAT)

    abreast = max(range(len(cats), 0, -1), key=scale_for)
    scale = scale_for(abreast)
    for row in reversed(range(ceil(len(cats) / abreast))):
        sitting = cats[row * abreast : (row + 1) * abreast]
        for place, cat in enumerate(sitting):
            x = (place - (len(sitting) - 1) / 2) * _CAT_WIDTH * scale
            y = _SILL + 3 - (_CAT_HEIGHT / 2 + row * _ROW) * scale
            yield finale.actor(str(cat), (x, y), scale, pieces.portrait(cat))
