"""Where one seat's dice may go on a given board, and why not."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from operator import itemgetter
from typing import TypeAlias

from parlour.core.i18n import N_
from parlour.core.memo import Memo
from parlour.errors import IllegalAction
from parlour.games.gype.dice import DIRECTIONS, EAR, FACES, HAT, PATHS, Die
from parlour.games.gype.grid import WIDTH, Side, offset, seating, shifted
from parlour.games.gype.notation import hop, leap, roll, step

Board: TypeAlias = tuple[Die | None, ...]

_REASONS = {
    "taken": N_("that square is taken"),
    "side-row": N_("dice can't land in the side rows"),
    "left-home": N_("a die that has left its starting row can't go back"),
    "midline": N_("Chaos rule: empty your starting row before you cross the midline"),
    "ear": N_("Ears can't move: roll it"),
    "arrived": N_("that die has arrived: it doesn't move again"),
    "direction": N_("that face doesn't move that way"),
    "nothing-to-hop": N_("there is no die to hop over"),
    "hat-leaps": N_("a Hat only leaps: add its path, /21 or /12"),
    "not-a-hat": N_("only a Hat leaps"),
}


def refusal(code: str) -> IllegalAction:
    """Explain one of the reasons that `Moves` gives."""
    return IllegalAction(code, _REASONS[code])


def placed(board: Board, changes: dict[int, Die | None]) -> Board:
    """Return the board with those squares changed."""
    squares = list(board)
    for square, die in changes.items():
        squares[square] = die
    return tuple(squares)


def moved(board: Board, origin: int, target: int) -> Board:
    squares = list(board)
    squares[origin], squares[target] = None, squares[origin]
    return tuple(squares)


def between(origin: int, target: int) -> int:
    """Return the square that a hop crosses."""
    return (origin + target) // 2


class Reach:
    """Where a face could go from a square on an empty board, with each action ready written.

    Methods named `why_…` return a reason, or None if nothing is wrong.
    """

    def __init__(self, side: Side, held_back: bool, origin: int, face: str) -> None:
        self._side, self._held_back, self._origin, self._face = side, held_back, origin, face
        self._headings = [side.heading(*direction) for direction in DIRECTIONS[face]]
        arrived, near = side.row_of(origin) == side.goal, self._landings(1)
        self.why_stuck = "arrived" if arrived else "ear" if face == EAR else None
        """Why the die can't begin a move at all."""
        self.roll = roll(origin)
        self.steps, self.leaps = ([], sorted(near)) if face == HAT else (near, [])
        self.hops = {} if face == HAT else {it: hop(origin, it) for it in self._landings(2)}
        self.moves = [(it, step(origin, it)) for it in self.steps]
        self.moves += [(it, leap(origin, it, path)) for it in self.leaps for path in PATHS]
        """Each step or leap that may begin a turn, after its target."""
        self.first_hops = [(between(origin, it), it, action) for it, action in self.hops.items()]
        """Each such hop, after the square that it crosses and its target."""
        if self.why_stuck:
            self.moves, self.first_hops = [], []

    def open_hops(self, board: Board) -> dict[int, str]:
        """Give the hops that a board allows, by their targets."""
        found = {}
        for target, action in self.hops.items():
            if board[(self._origin + target) // 2] and not board[target]:
                found[target] = action
        return found

    def why_not_move(self, board: Board, target: int, *, leaping: bool) -> str | None:
        if leaping != (self._face == HAT):
            return "not-a-hat" if leaping else "hat-leaps"
        if target in (self.leaps if leaping else self.steps) and not board[target]:
            return None
        return self._why_not_reach(board, target, 1)

    def why_not_hop(self, board: Board, target: int) -> str | None:
        if target in self.hops and not board[target]:
            return None if board[between(self._origin, target)] else "nothing-to-hop"
        return "hat-leaps" if self._face == HAT else self._why_not_reach(board, target, 2)

    def _why_not_reach(self, board: Board, target: int, distance: int) -> str | None:
        files, ranks = offset(self._origin, target)
        if (files / distance, ranks / distance) not in self._headings:
            return "direction"
        return "taken" if board[target] else self._why_not_land(target)

    def _why_not_land(self, target: int) -> str | None:
        if self._side.in_side_row(target):
            return "side-row"
        row = self._side.row_of(target)
        if row == 0 and self._side.row_of(self._origin) > 0:
            return "left-home"
        return "midline" if self._held_back and row >= self._side.midline else None

    def _landings(self, distance: int) -> list[int]:
        origin, size = self._origin, self._side.size
        targets = (shifted(origin, x * distance, y * distance, size) for x, y in self._headings)
        return [it for it in targets if it is not None and not self._why_not_land(it)]


class Course:
    """One seat's way across the board, looked up rather than worked out at every action."""

    def __init__(self, side: Side, seat: int, *, chaos: bool) -> None:
        self.own = frozenset(Die(seat, face) for face in FACES)
        self.goal_row = itemgetter(*side.row(side.goal))
        self._starting_row = itemgetter(*side.row(0)) if chaos else None
        self._free = _reaches(side, held_back=False)
        self._held_back = _reaches(side, held_back=True) if chaos else []

    def reaches(self, board: Board) -> Sequence[Mapping[str, Reach]]:
        """Give the reach of each square and face, as the Chaos rule now allows."""
        held = self._starting_row and not self.own.isdisjoint(self._starting_row(board))
        return self._held_back if held else self._free

    def reach(self, board: Board, origin: int) -> Reach:
        """Give that of the die on a square."""
        die = board[origin]
        assert die is not None
        return self.reaches(board)[origin][die.face]


def _reaches(side: Side, *, held_back: bool) -> list[Memo[str, Reach]]:
    return [Memo(partial(Reach, side, held_back, origin)) for origin in range(WIDTH**2)]


@cache
def courses(players: int, size: int, chaos: bool) -> tuple[Course, ...]:
    sides = enumerate(seating(players, size))
    return tuple(Course(side, seat, chaos=chaos) for seat, side in sides)


class Moves:
    """The squares to which one die may go."""

    def __init__(self, board: Board, course: Course, origin: int) -> None:
        die = board[origin]
        assert die is not None
        self.die, self.origin = die, origin
        self._board, self._reach = board, course.reach(board, origin)

    def why_stuck(self) -> str | None:
        return self._reach.why_stuck

    def steps(self) -> list[int]:
        return [target for target in self._reach.steps if not self._board[target]]

    def leaps(self) -> list[int]:
        return [target for target in self._reach.leaps if not self._board[target]]

    def hops(self) -> list[int]:
        return [*self._reach.open_hops(self._board)]
