"""A Table Gype turn that is not yet played, in words and drawn."""

from collections.abc import Sequence

from parlour.core.i18n import _, listed
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.routes import route_of
from parlour.games.gype.rules import State
from parlour.games.gype.view.words import face_name


def say(state: State, plan: Sequence[str]) -> str:
    """Say a whole turn."""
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
        text = _("Hop the {face} from {origin} to {target}, by {via}.", via=listed(via), **move)
    elif "x" in plan[0]:
        text = _("Hop the {face} from {origin} to {target}.", **move)
    elif over := [NAME_OF[square] for square in state.play(plan[0]).rolling]:
        text = _("Move the {face} from {origin} to {target}, over {via}.", via=listed(over), **move)
    else:
        text = _("Move the {face} from {origin} to {target}.", **move)
    return text
