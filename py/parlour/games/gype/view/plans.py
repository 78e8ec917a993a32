"""A Table Gype turn that is not yet played, in words and drawn."""

from collections.abc import Sequence
from math import dist

from parlour.core.i18n import _, listed
from parlour.games.gype.dice import Die, leap_path
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.routes import route_of
from parlour.games.gype.rules import State
from parlour.games.gype.view.layout import Layout
from parlour.games.gype.view.words import face_name
from parlour.ui import sketches
from parlour.ui.canvas import at
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Sketch


def say(state: State, plan: Sequence[str]) -> str:
    if state.hands:
        faces = plan[0].removeprefix("line ")
        return _("Line up: {faces}.", faces=", ".join(map(face_name, faces)))
    if not (route := route_of(plan)):
        return _("Stop there.")
    origin, *via = (NAME_OF[square] for square in route)
    face = face_name(state.moves(route[0]).die.face)
    if not via:
        return _("Roll the {face} on {square}.", face=face, square=origin)
    move = {"face": face, "origin": origin, "target": via.pop()}
    if "x" in plan[0] and via:
        return _("Hop the {face} from {origin} to {target}, by {via}.", via=listed(via), **move)
    if "x" in plan[0]:
        return _("Hop the {face} from {origin} to {target}.", **move)
    if over := [NAME_OF[square] for square in state.play(plan[0]).rolling]:
        return _("Move the {face} from {origin} to {target}, over {via}.", via=listed(over), **move)
    return _("Move the {face} from {origin} to {target}.", **move)


def draw(state: State, layout: Layout, sketch: Sketch) -> Node:
    return h(f"g.sketch.{sketch.style}", _drawn(state, layout, sketch), data_sketch=sketch.style)


def _drawn(state: State, layout: Layout, sketch: Sketch) -> Child:
    if state.hands:
        return _line_up(state, layout, sketch)
    plan, played = sketch.plan, sketch.style == "played"
    route = route_of(plan) or tuple(filter(None, [state.chain]))
    x, y = start = layout.centre(route[0])
    ring = sketches.ring(start, 60 if played else 52)
    if sketch.style == "clue":
        return ring
    if not route[1:]:
        corner = (x - 44, y + 44) if played else (x + 44, y - 44)
        sign = sketches.sign("tick" if plan[0] == "stop" else "roll")
        return ring, sketches.badge(corner, sign)
    if path := plan[0].partition("/")[2]:
        route = (route[0], *leap_path(route[0], route[1], path), route[1])
    _start, *points = map(layout.centre, route)
    # The line sets off from the ring, so that the die's face stays clear.
    share = 52 / dist(start, points[0])
    rim = x + share * (points[0][0] - x), y + share * (points[0][1] - y)
    return ring, sketches.arrow([rim, *points])


def _line_up(state: State, layout: Layout, sketch: Sketch) -> Child:
    """The row stands in front of the dice, and one that was played in front of that."""
    side, faces = state.sides[state.seat], sketch.plan[0].removeprefix("line ")
    squares = side.start(len(faces))
    if sketch.style == "clue":
        return sketches.ring(layout.centre(squares[0]), 52)
    ahead = side.row(2 if sketch.style == "played" else 1)
    points = [layout.centre(ahead[side.row(0).index(square)]) for square in squares]
    dice = (
        at(point, h("g", layout.die(Die(state.seat, face)), transform="scale(.75)"))
        for point, face in zip(points, faces, strict=True)
    )
    return sketches.stroke(points), dice
