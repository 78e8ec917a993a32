"""The buttons on the corners of a tried card, where they hide no gutter."""

from parlour.core import i18n
from parlour.core.i18n import _
from parlour.games.chabyrinthe.view import pieces, words
from parlour.games.chabyrinthe.view.controls import Controls
from parlour.games.chabyrinthe.view.layout import centre
from parlour.ui.canvas import Point
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Scene
from parlour.ui.widgets import art

_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
"""Clockwise from the bottom right."""
_OUT = 55
_FINGER = h("circle.pad", r=38)


def draw(controls: Controls, scene: Scene) -> Node | None:
    """Draw the tick, the card's other ways round and, for a rotation, the way back."""
    if controls.tried_cell is None or not scene.open:
        return None
    x, y = centre(controls.state.grid, controls.tried_cell)
    first = (scene.facing - scene.turned) % len(_CORNERS)
    points = [(x + dx * _OUT, y + dy * _OUT) for dx, dy in _CORNERS[first:] + _CORNERS[:first]]
    buttons = [_tick(points.pop(0), ready=bool(controls.action), cheering=controls.cheering)]
    buttons += [
        _choice(points.pop(), angle, card, plays=controls.choosing_plays(angle))
        for angle, card in controls.choices.items()
    ]
    if controls.slot is None and points:
        buttons.append(_button("put-back", points[0], _("Put it back"), _readable("corner-back")))
    return h("g.corners", buttons, role="row", key="corners")


def _tick(point: Point, *, ready: bool, cheering: bool) -> Node:
    drawn = h("circle.cheering", r=38) if cheering else None, _readable("corner-tick")
    return _button("confirm", point, _("Confirm"), drawn, enabled=ready)


@i18n.cached
def _choice(point: Point, angle: int, card: str, *, plays: bool) -> Node:
    name = words.card_name(card)
    label = _("Play it as {card}", card=name) if plays else _("Try it as {card}", card=name)
    small = h("g", pieces.card(card), transform="scale(.45)")
    drawn = art("corner-mount"), small, _readable("corner-plays") if plays else None
    return _button(f"angle-{angle}", point, label, drawn)


def _readable(name: str) -> Node:
    return h("use.readable", href=f"#{name}")


def _button(name: str, point: Point, label: str, drawn: Child, *, enabled: bool = True) -> Node:
    button = h(
        "g.corner",
        _FINGER,
        drawn,
        transform=f"translate({point[0]:g} {point[1]:g})",
        role="button",
        tabindex=0,
        aria_label=label,
        aria_disabled=None if enabled else "true",
        data_do=f"tap {name}",
    )
    return h("g", button, role="gridcell", key=name)
