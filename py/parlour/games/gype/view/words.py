"""Table Gype in words: names, what happened, and how it ended."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _, ngettext
from parlour.game import Event
from parlour.games.gype import events
from parlour.games.gype.dice import EAR
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.routes import route_of
from parlour.games.gype.rules import State
from parlour.ui.pictures import EMBLEM_NAMES
from parlour.ui.table import Scene

_MOVES = {
    events.Stepped: N_("{player} moves from {origin} to {target} with the {face}."),
    events.Hopped: N_("{player} hops from {origin} to {target} with the {face}."),
    events.Leapt: N_("{player} leaps from {origin} to {target} with the {face}."),
}


def face_name(face: str) -> str:
    return _(EMBLEM_NAMES[face])


def describe(event: Event, scene: Scene) -> str:
    match event:
        case events.Dealt(seat, faces):
            return _("{player} gets: {faces}.", player=scene.name(seat), faces=_row(faces))
        case events.LinedUp(seat, faces):
            return _("{player} lines up: {faces}.", player=scene.name(seat), faces=_row(faces))
        case events.Stepped() | events.Hopped() | events.Leapt():
            return _(
                _MOVES[type(event)],
                player=scene.name(event.die.seat),
                face=face_name(event.die.face),
                origin=NAME_OF[event.origin],
                target=NAME_OF[event.target],
            )
        case events.PickedUp(die, square):
            name = NAME_OF[square]
            return _(
                "{player} rolls the die on {square}.", player=scene.name(die.seat), square=name
            )
        case events.Rolled(die, square, face):
            return _(
                "The die on {square} ({player}) now shows: {face}.",
                square=NAME_OF[square],
                player=scene.name(die.seat),
                face=face_name(face),
            )
        case events.Stopped(seat):
            return _("{player} stops there.", player=scene.name(seat))
        case events.Blocked(seat, 0):
            return _("{player} has waited long enough.", player=scene.name(seat))
        case events.Blocked(seat, turns_left):
            return ngettext(
                "{player} is blocked, and wins in {n} turn unless let in.",
                "{player} is blocked, and wins in {n} turns unless let in.",
                turns_left,
                player=scene.name(seat),
            )
    raise TypeError(event)


def explain_plan(state: State, plan: Sequence[str]) -> str:
    if state.hands:
        return _("In this order, your dice can help each other out.")
    if not (route := route_of(plan)):
        return _("Stop here: hopping on gains nothing.")
    if len(route) == 1:
        if state.moves(route[0]).die.face == EAR:
            return _("Roll this Ear, so that it can move again.")
        return _("Roll this die: another face should get it there sooner.")
    side = state.sides[state.seat]
    start, end = map(side.row_of, (route[0], route[-1]))
    if end == side.goal:
        return _("This takes a die to your goal row.")
    if end - start > 1:
        return ngettext("This gains {n} row.", "This gains {n} rows.", end - start)
    if end > start:
        return _("One row forward, and a good place for the next turn.")
    return _("This gains no ground now, but opens a better way.")


def verdict(state: State, scene: Scene) -> tuple[str, str]:
    [winner] = state.winners
    headline = _("{player} wins!", player=scene.name(winner))
    if not state.distance(winner):
        return headline, _("Every die has crossed the board.")
    return headline, ngettext(
        "The goal row stayed blocked for {n} turn.",
        "The goal row stayed blocked for {n} turns.",
        state.options.block_limit,
    )


def _row(faces: str) -> str:
    return ", ".join(map(face_name, faces))
