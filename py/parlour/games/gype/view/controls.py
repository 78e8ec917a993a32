"""Taps and drags become Table Gype's actions."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from parlour.core.events import event
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import Event
from parlour.games.gype import notation, rules
from parlour.games.gype.dice import EAR, HAT, PATHS, STANDARD_HAND, Die, leap_path
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED, offset
from parlour.games.gype.moves import Board, placed
from parlour.games.gype.routes import Route, hops_from, rolled_by, route_of, routes
from parlour.games.gype.rules import State
from parlour.ui import table
from parlour.ui.table import Reply, Scene

ALWAYS_ASK = "always_ask"
_USUAL_LINE = "FBSTTSBF"


@event
class Swapped(NamedTuple):
    """Two dice changed places in a row that is not yet confirmed."""

    origin: int
    target: int


class Controls(table.Controls):
    """The row being lined up, or the chosen die and the way that is being considered for it."""

    def __init__(self, state: State, scene: Scene = table.Controls.scene) -> None:
        self.state = state
        self.scene = scene
        self.line: dict[int, str] = {}
        """While lining up, the face on each square of the starting row."""
        self.chosen: int | None = None
        self.near: list[int] = []
        """The chosen die's steps or leaps."""
        self.routes: dict[int, Route] = {}
        self.aim: int | None = None
        """Where the chosen die is to go, shown but not yet played."""
        self.path = PATHS[0]
        if state.hands and not state.awaited_chance:
            self.line = _first_line(state, state.seat)
        self._choose(state.chain)

    @property
    def board(self) -> Board:
        """The dice, with the row that is being lined up and those that wait their turn."""
        state = self.state
        if not self.line:
            return state.board
        lines = {seat: _first_line(state, seat) for seat in range(state.seat, len(state.sides))}
        lines[state.seat] = self.line
        dice = {at: Die(seat, face) for seat, line in lines.items() for at, face in line.items()}
        return placed(state.board, {**dice})

    @property
    def chosen_face(self) -> str:
        die = None if self.chosen is None else self.state.board[self.chosen]
        return die.face if die else ""

    @property
    def leaping(self) -> bool:
        """Whether a Hat's path is being chosen."""
        return self.aim in self.near and self.chosen_face == HAT

    @property
    def way(self) -> Route:
        """The squares along the route or the path that is being considered."""
        if self.chosen is None or self.aim is None:
            return ()
        if self.leaping:
            return (self.chosen, *leap_path(self.chosen, self.aim, self.path), self.aim)
        return self.routes.get(self.aim, (self.chosen, self.aim))

    @property
    def hinted(self) -> dict[int, Route]:
        """The routes to mark. A puzzle marks single hops only, though any route can be tapped."""
        return {end: it for end, it in self.routes.items() if not (self.scene.unaided and it[2:])}

    @property
    def would_roll(self) -> set[int]:
        """The dice that `way` would roll."""
        if self.leaping:
            return {square for square in self.way[1:-1] if self.state.board[square]}
        return rolled_by(self.state, self.way) if self.aim in self.routes else set()

    @property
    def busy(self) -> bool:
        return self.chosen is not None or bool(self.line)

    def tap(self, target: str) -> Reply:
        if target in SQUARE_NAMED:
            square = SQUARE_NAMED[target]
            return self._tap_line(square) if self.line else self._tap_square(square)
        if target == "confirm":
            return self._confirm()
        if target == "roll" and self.chosen is not None:
            return Reply((notation.roll(self.chosen),))
        if target in PATHS:
            self.path = target
            if self.scene.quick and self.leaping and not self.would_roll:
                return self._confirm()
        else:
            self._choose(self.state.chain)
        return Reply()

    def lift(self, source: str) -> None:
        self._choose(SQUARE_NAMED[source])

    def drop(self, source: str, target: str) -> Reply:
        # Escape, an undo or a hint may have come while the die was carried.
        if self.chosen != SQUARE_NAMED[source] or target == source or target not in SQUARE_NAMED:
            return Reply()
        square = SQUARE_NAMED[target]
        reply = self._tap_line(square) if self.line else self._send(square)
        return reply._replace(seen=True)

    def suggest(self, plan: Sequence[str]) -> tuple[Event, ...]:
        if self.line:
            self.line = dict(zip(self.line, plan[0].removeprefix("line "), strict=True))
        elif route := route_of(plan):
            self._choose(route[0])
            self.aim = route[-1] if route[1:] else None
            self.path = plan[0].partition("/")[2] or self.path
            if route[-1] in self.routes:
                self.routes[route[-1]] = route
        return ()

    def towards(self, action: str) -> str:
        route, path = route_of([action]), action.partition("/")[2]
        if self.chosen is not None and self.aim is not None and not route[1:]:
            # While a way is shown, the tray's buttons are about that way.
            return NAME_OF[route[0] if route else self.chosen]
        if not route:
            return "confirm"
        if self.chosen != route[0]:
            return NAME_OF[route[0]]
        if not route[1:]:
            return "roll"
        if self.aim != route[1]:
            return NAME_OF[route[1]]
        return path if path and path != self.path else "confirm"

    def prompt(self) -> str:
        state, side = self.state, self.state.sides[self.state.seat]
        if self.line:
            if self.chosen is None:
                return _("Line up your dice: tap two to swap them.")
            return _("Now tap the die to swap it with.")
        if self.leaping:
            return _("Choose the Hat's path: it rolls the dice that it crosses.")
        if self.aim is not None:
            return _("Tap the square again to take this route.")
        if state.chain is not None:
            return _("Hop again, or stop here.")
        if self.chosen is None:
            if {*blockers(state)} & {*state.squares_of(state.seat)}:
                return _("Your dice at home are blocking someone: move them out!")
            return _("Tap one of your dice.")
        if side.row_of(self.chosen) == side.goal:
            return _("This die has arrived. You may still roll it.")
        if self.chosen_face == EAR:
            return _("Ears can't move: roll it.")
        if self.near or self.routes:
            return _("Tap a marked square, or roll the die.")
        return _("This die has nowhere to go. Roll it, or tap another.")

    def _choose(self, square: int | None) -> None:
        state = self.state
        self.chosen, self.aim, self.near, self.routes = square, None, [], {}
        if square is None or self.line:
            return
        moves = state.moves(square)
        if state.chain is not None:
            self.routes = routes(state, square)
        elif not moves.why_stuck():
            self.near = moves.steps() + moves.leaps()
            self.routes = routes(state, square)

    def _tap_line(self, square: int) -> Reply:
        if square not in self.line:
            raise Refusal("line-first", N_("swap the dice in your own row, then confirm"))
        other = self.chosen
        self._choose(square if other is None else None)
        if other is None or other == square:
            return Reply()
        self.line[square], self.line[other] = self.line[other], self.line[square]
        return Reply(preview=(Swapped(other, square),))

    def _tap_square(self, square: int) -> Reply:
        state, die = self.state, self.state.board[square]
        if square == state.chain:
            return Reply(("stop",))
        if square == self.chosen:
            self._choose(None)
        elif self.chosen is None or (die and die.seat == state.seat):
            if state.chain is not None:
                raise rules.in_chain()
            if die is None:
                raise Refusal("choose-a-die", N_("tap one of your dice first"))
            state.moves(square)
            self._choose(square)
        else:
            return self._confirm() if square == self.aim else self._send(square)
        return Reply()

    def _send(self, target: int) -> Reply:
        """Move the chosen die there, or show the way if there is a choice to see."""
        state, origin = self.state, self.chosen
        assert origin is not None
        if target in self.routes:
            route = self.routes[target]
            if route == (origin, target) or (self.scene.quick and not rolled_by(state, route)):
                return self._take(route)
        else:
            action = self._nearest_action(origin, target)
            state.play(action)
            crossed = (square for path in PATHS for square in leap_path(origin, target, path))
            if self.chosen_face != HAT or not any(map(state.board.__getitem__, crossed)):
                return Reply((action,))
        self.aim = target
        return Reply()

    def _nearest_action(self, origin: int, target: int) -> str:
        """Write the move that the player most likely means, so that the rules can judge it."""
        if self.chosen_face == HAT:
            return notation.leap(origin, target, PATHS[0])
        far = max(map(abs, offset(origin, target))) > 1
        return notation.hop(origin, target) if far else notation.step(origin, target)

    def _take(self, route: Route) -> Reply:
        hops = tuple(notation.hop(origin, target) for origin, target in pairwise(route))
        only_back = hops_from(self.state, route[0], route[-1]) == [route[-2]]
        stops = only_back and ALWAYS_ASK not in self.scene.switches
        return Reply((*hops, "stop") if stops else hops)

    def _confirm(self) -> Reply:
        if self.line:
            return Reply((f"line {''.join(self.line.values())}",), seen=True)
        if self.chosen is None or self.aim is None:
            return Reply(("stop",))
        if self.leaping:
            return Reply((notation.leap(self.chosen, self.aim, self.path),))
        if self.aim in self.near:
            return Reply((notation.step(self.chosen, self.aim),))
        return self._take(self.way)


def _first_line(state: State, seat: int) -> dict[int, str]:
    """Lay a seat's hand along its starting row, as it is before any swap."""
    hand = state.hands[seat - state.seat]
    faces = _USUAL_LINE if hand == STANDARD_HAND else hand
    return dict(zip(state.sides[seat].start(len(faces)), faces, strict=True))


def blockers(state: State) -> list[int]:
    """List the dice left at home that are all that keeps another seat out of its goal row."""
    return [
        square
        for seat, side in enumerate(state.sides)
        if state.is_blocked(seat)
        for square, owner in zip(side.row(side.goal), state.goal_row(seat), strict=True)
        if owner != seat
    ]
